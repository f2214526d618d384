/** More time for a turn, and a bot that plays the hand of somebody who must go. */

import { readStored, writeStored } from "../../lib/storage";
import { Button } from "../../ui";
import { isInGame, type TableProps, turnClock } from "../TableClient";
import { t } from "./texts";
import "./pausing.css";

/** The last deal in which the player was aware that their extra time had been used. */
const KNOWN_USE = "more-time";

export const knowsOfUse = (deal: string) => readStored(KNOWN_USE) === deal;
export const noteUse = (deal: string) => writeStored(KNOWN_USE, deal);

export function MoreTimeButton({ table, info }: TableProps) {
  const seat = table.mySeat.value;
  const isTimed = table.view.value?.moves.length && turnClock(table);
  const hasTime = seat && !seat.has_used_more_time && !info.more_time_for;
  if (!isTimed || !hasTime || seat.presence === "away" || seat.presence === "leaving") return null;

  function ask() {
    noteUse(info.deal?.id ?? "");
    return table.send({ type: "more_time", turn: table.turn.peek() });
  }

  return (
    <Button class="more-time" title={t().moreTimeAdds} aria-keyshortcuts="W" onClick={ask}>
      {t().moreTime}
    </Button>
  );
}

/** Alone with bots, the game waits anyway. */
const canCallStandIn = ({ table, info }: TableProps) =>
  isInGame(table) && !info.match && !info.solo && !table.mySeat.value?.has_stand_in;

export function StandInOffer({ table, info, onDone }: TableProps & { onDone: () => void }) {
  if (!canCallStandIn({ table, info })) return null;

  async function call() {
    if (await table.send({ type: "stand_in", deal: info.deal?.number ?? 0 })) onDone();
  }

  return (
    <div class="field">
      <Button icon="bot" disabled={table.status.value !== "live"} onClick={call}>
        {t().standIn}
      </Button>
      <p class="hint">{t().ifStandIn}</p>
    </div>
  );
}
