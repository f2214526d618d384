import { useLayoutEffect, useState } from "preact/hooks";
import { usePoints } from "../../game-kit";
import { useLive } from "../../net/useLive";
import type { EventView, MatchInfo, TableInfo } from "../../wire";
import { fetchEvent } from "../api";
import { noteEventTable } from "../visitedTables";
import { t } from "./texts";

const LISTED_PLAYERS = 20;

export interface TableEvent extends ReturnType<typeof useLive> {
  value: EventView | undefined;
  match: MatchInfo;
}

/** The table's event, if it has one. It is read again as each game begins and ends. */
export function useTableEvent({ id, match, deal }: TableInfo): TableEvent | undefined {
  usePoints(!!match);
  useLayoutEffect(() => {
    if (match) noteEventTable(id, match.event);
  }, []);
  const [value, setValue] = useState<EventView>();
  const load = async () => {
    if (match) setValue(await fetchEvent(match.event, LISTED_PLAYERS));
  };
  const live = useLive([], load, [deal?.id, match?.played, match?.games, match?.is_paused]);
  return match ? { ...live, value, match } : undefined;
}

/** For a dialog about the event. The table itself does not follow it, since a crowd would. */
export function useFollowing({ match, refresh }: TableEvent): void {
  useLive([`event/${match.event}`], refresh);
}

// How far an event's table has come, and what follows.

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
