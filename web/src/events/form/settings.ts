/** An event's settings as a form holds them, and their limits, which are the server's. */

import { type Setup, STANDARD } from "../../house-rules";
import type { EventTerms, GameInfo } from "../../wire";
import { t } from "./texts";

export const MAX_ROUNDS = 20;
export const MAX_GAMES = 50;
const MAX_DAYS_AHEAD = 366;

export const usualTerms = (game: GameInfo, stake: number): EventTerms => ({
  name: "",
  game: game.name,
  rounds: 3,
  games_per_round: 4,
  seats: game.usual_seats,
  stake,
  ...STANDARD,
  break_seconds: 30,
  starts_at: null,
  final_table: false,
  is_match: false,
});

export const setupOf = ({ game, seats, stake, rules, turn_seconds }: EventTerms): Setup => ({
  game,
  seats,
  stake,
  rules,
  turn_seconds,
});

/** `startsAt` is NaN while its field is empty. */
export function startProblem(startsAt: number): string | undefined {
  const secondsAway = startsAt - Date.now() / 1000;
  if (Number.isNaN(secondsAway)) return t().noTime;
  if (secondsAway <= 0) return t().timePassed;
  return secondsAway > MAX_DAYS_AHEAD * 86_400 ? t().tooFar : undefined;
}

/** A half hour on the clock, with at least ten minutes to invite people. */
export const suggestStart = () => Math.ceil((Date.now() / 1000 + 600) / 1800) * 1800;

/** For a `datetime-local` field, which has no time zone. */
export function toLocalTime(unixSeconds: number): string {
  if (Number.isNaN(unixSeconds)) return "";
  const offset = new Date(unixSeconds * 1000).getTimezoneOffset() * 60;
  return new Date((unixSeconds - offset) * 1000).toISOString().slice(0, 16);
}
