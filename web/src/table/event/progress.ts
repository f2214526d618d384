/** How far an event's table has come, and what follows. */

import type { MatchInfo } from "../../wire";
import { t } from "./texts";

export const isOver = (match: MatchInfo) => match.played >= match.games;

/** The game on the mat, whether it runs or shows its result. */
export const describeGame = ({ played, games }: MatchInfo, isRunning: boolean) =>
  t().game(Math.max(1, played + Number(isRunning)), games);

/** Nothing where there is only one. */
export const describeRound = ({ round, rounds }: MatchInfo) =>
  rounds > 1 ? [t().round(round, rounds)] : [];

/** An event that `isEnding` has no further round. */
export function describeNext(match: MatchInfo, isEnding = false): string {
  const isLast = isEnding || match.round === match.rounds;
  if (isOver(match)) return isLast ? t().lastIsOver : t().roundIsOver(match.round + 1);
  const left = match.games - match.played;
  return isLast ? t().thenEnd(left) : t().thenRound(left, match.round + 1);
}
