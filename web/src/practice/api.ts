import { request, sendMove } from "../net/api";
import type { Daily, DailyDeal, DailyMove, Hint, Retry, RetryPosition } from "../wire";

export const playRetry = (game: string, position: RetryPosition) =>
  sendMove<Retry>(`games/${game}/retry`, position);

export const fetchRetryHint = (game: string, position: RetryPosition) =>
  request<Hint>("POST", `games/${game}/retry/hint`, position);

export const fetchDaily = (game: string) => request<Daily>("GET", `daily/${game}`);

export const playDaily = (game: string, day: string, move: DailyMove) =>
  sendMove<DailyDeal>(`daily/${game}/${day}`, move);
