import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableClient } from "../../net/table";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { SeatInfo, TableInfo } from "../../wire";
import { markOf, occupantAt } from "./places";
import { Seat } from "./Seat";
import { t } from "./texts";

interface Props {
  table: TableClient;
  info: TableInfo;
  position: number;
  keepsLeavers: boolean;
  onSit: (position: number) => void;
  speech?: ComponentChildren;
  onPerson?: (seat: SeatInfo) => void;
}

/** One position of a live table: who is there, and what the viewer can do about it. */
export function Place({ table, info, position, keepsLeavers, onSit, speech, onPerson }: Props) {
  const [askedAbout, askAbout] = useState<string | null>(null);
  const view = table.view.value;
  const isSeated = table.mySeat.value !== null;
  const occupant = occupantAt(info, position, keepsLeavers);

  if (!occupant) {
    const fill = () => (isSeated ? table.send({ type: "add_bot", position }) : onSit(position));
    return (
      <button type="button" class="seat-empty" onClick={fill}>
        <Icon name="plus" />
        {isSeated ? t().addBot : t().sitHere}
      </button>
    );
  }

  const { player, seat, sitting, heir } = occupant;
  const dealt = view && seat !== undefined ? { view, seat } : undefined;
  const isPlaying = dealt !== undefined && !dealt.view.result;
  const isFreeBot = !!sitting?.bot && !heir && sitting.presence !== "leaving";
  const person = sitting?.bot ? heir : sitting;
  const openPerson = person && onPerson && (() => onPerson(person));

  function replaceBot() {
    askAbout(null);
    if (isSeated) table.send({ type: "remove_bot", position });
    else onSit(position);
  }

  return (
    <>
      <Seat
        player={player}
        dealt={dealt}
        chips={isPlaying ? undefined : sitting?.chips}
        mark={markOf(occupant, view)}
        clock={table.clock.value}
        onClick={isFreeBot ? () => askAbout(player.name) : openPerson}
        isHost={player.player !== null && player.player === info.host}
        speech={speech}
      />
      {askedAbout === player.name && isFreeBot && (
        <Dialog title={player.name} onClose={() => askAbout(null)}>
          <div class="form">
            {isPlaying && <p>{t().botFinishes}</p>}
            <button type="button" class="btn btn-primary" onClick={replaceBot}>
              {isSeated ? t().removeBot : t().takeBotSeat}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
