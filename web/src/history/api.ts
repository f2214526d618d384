import { request } from "../net/api";
import type {
  DailyReplay,
  EventPlaces,
  History,
  Leaderboard,
  OwnProgress,
  Profile,
  Replay,
  Review,
  Statement,
} from "../wire";

const olderThan = (cursor?: number) => (cursor === undefined ? "" : `?before=${cursor}`);

export async function fetchGames(before?: number) {
  const { games, has_more } = await request<History>("GET", `me/games${olderThan(before)}`);
  return { lines: games, has_more };
}

export const fetchStatement = (before?: number) =>
  request<Statement>("GET", `me/statement${olderThan(before)}`);

export const fetchReplay = (id: string) => request<Replay>("GET", `games/${id}`);
export const fetchDailyReplay = (path: string) => request<DailyReplay>("GET", `daily/${path}`);
export const fetchReview = (id: string) => request<Review>("GET", `games/${id}/review`);
export const fetchProfile = (player: string) => request<Profile>("GET", `players/${player}`);
export const fetchProgress = () => request<OwnProgress>("GET", "me/progress");
export const fetchPlaces = (player: number) =>
  request<EventPlaces>("GET", `players/${player}/places`);
export const fetchLeaders = (game: string) => request<Leaderboard>("GET", `leaderboards/${game}`);
export const recordUrl = (id: string) => `api/games/${id}/record`;
