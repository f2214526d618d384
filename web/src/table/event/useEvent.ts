import { useLayoutEffect } from "preact/hooks";
import { usePoints } from "../../game-kit/points";
import { useRequest } from "../../net/useRequest";
import { fetchEvent } from "../../session/events";
import { noteEventTable } from "../../session/eventTables";
import type { EventView, MatchInfo, TableInfo } from "../../wire";

const LISTED_PLAYERS = 20;

export interface TableEvent extends ReturnType<typeof useRequest<EventView | undefined>> {
  match: MatchInfo;
}

/** The table's event, if it has one. It is read again as each game begins and ends. */
export function useEvent({ id, match, deal }: TableInfo): TableEvent | undefined {
  usePoints(!!match);
  useLayoutEffect(() => {
    if (match) noteEventTable(id, match.event);
  }, []);
  const loaded = useRequest(
    async () => (match ? fetchEvent(match.event, LISTED_PLAYERS) : undefined),
    match ? [deal?.id, match.played, match.games, match.is_paused] : [],
  );
  return match ? { ...loaded, match } : undefined;
}
