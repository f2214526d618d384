import { useRef } from "preact/hooks";
import type { Ending } from "../../board";
import { me } from "../../session";
import type { TableProps } from "../TableClient";

export interface LastGame {
  id: string;
  /** Missing if this page did not see it. The history then has it. */
  ending?: Ending;
}

/** The table's latest finished game, which outlasts the next deal. */
export function useLastGame({ table, info }: TableProps): LastGame | undefined {
  const seen = useRef<(LastGame & { viewer?: number }) | undefined>(undefined);
  const view = table.view.value;
  const viewer = me.value?.id;
  // Somebody else who signs in here must not be shown the cards of whoever saw it.
  if (seen.current?.viewer !== viewer) seen.current = undefined;
  const isTheirs = view?.seat === null || info.deal?.players[view?.seat ?? -1]?.player === viewer;
  if (view?.result && info.deal && isTheirs) {
    seen.current = { id: info.deal.id, ending: { view, players: info.deal.players }, viewer };
  }
  const id = info.last_game;
  return id && id !== seen.current?.id ? { id } : seen.current;
}
