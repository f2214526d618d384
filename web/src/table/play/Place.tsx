import { useState } from "preact/hooks";
import { Seat } from "../../board";
import { me } from "../../session";
import { Icon, Name, toastFailure } from "../../ui";
import type { SeatInfo, TableInfo } from "../../wire";
import { chatParts } from "../chat/lazy";
import { MoreTimeButton } from "../pausing/turnTime";
import { isRemoved, type TableClient, turnClock } from "../TableClient";
import { AddBotDialog, BotDialog } from "./BotDialogs";
import { markOf, occupantAt } from "./places";
import { t } from "./texts";

interface Props {
  table: TableClient;
  info: TableInfo;
  position: number;
  keepsLeavers: boolean;
  onSit?: (position: number) => void;
  onPerson?: (seat: SeatInfo) => void;
}

/** One position of a live table: who is there, and what the viewer can do about it. */
export function Place({ table, info, position, keepsLeavers, onSit, onPerson }: Props) {
  const [askedAbout, askAbout] = useState<string | null>(null);
  const [isAdding, setAdding] = useState(false);
  const view = table.view.value;
  const isSeated = table.mySeat.value !== null;
  const canReplace = !info.match && (isSeated || !!onSit);
  const occupant = occupantAt(info, position, keepsLeavers);

  // Somebody else may fill the seat while a level is being chosen.
  if (occupant && isAdding) setAdding(false);

  if (!occupant) {
    if (!canReplace) return null;
    const fill = () => (isSeated ? setAdding(true) : onSit?.(position));
    return (
      <>
        <button type="button" class="seat-empty" aria-haspopup="dialog" onClick={fill}>
          <Icon name="plus" />
          {isSeated ? t().addBot : t().sitHere}
        </button>
        {isAdding && (
          <AddBotDialog table={table} position={position} onClose={() => setAdding(false)} />
        )}
      </>
    );
  }

  const { player, seat, sitting, heir } = occupant;
  const dealt = view && seat !== undefined ? { view, seat } : undefined;
  const isPlaying = dealt !== undefined && !dealt.view.result;
  const isFreeBot = canReplace && !!sitting?.bot && !heir && sitting.presence !== "leaving";
  const mark = markOf(occupant, info, view);
  const person = sitting?.bot ? heir : sitting;
  const openPerson = person && onPerson && (() => onPerson(person));
  const openDialog = isFreeBot ? () => askAbout(player.name) : openPerson;
  // A bot is tapped for its seat by a spectator, and for its level before the first game.
  const isTarget = sitting?.bot ? isSeated && view !== null : sitting !== table.mySeat.value;
  const canReact = !!sitting && isTarget && !!me.value && !isRemoved(table);
  const parts = chatParts.module.value;

  function toggleTray() {
    const { aim } = table.chat;
    const wanted = { position, name: sitting?.name ?? "", onMore: openDialog };
    chatParts.load().then(() => {
      aim.value = aim.value?.position === position ? null : wanted;
    }, openDialog ?? toastFailure);
  }

  return (
    <>
      <Seat
        player={isPlaying ? player : (sitting ?? player)}
        dealt={dealt}
        chips={isPlaying ? undefined : sitting?.chips}
        points={sitting?.points}
        mark={heir && mark ? <Name name={mark} /> : mark}
        clock={player.player && player.player === info.unhurried ? null : turnClock(table)}
        onClick={canReact ? toggleTray : openDialog}
        isHost={player.player !== null && player.player === info.host}
      >
        {sitting && sitting === table.mySeat.value && <MoreTimeButton table={table} info={info} />}
        {parts && <parts.SeatTalk table={table} info={info} position={position} />}
      </Seat>
      {askedAbout === player.name && isFreeBot && sitting.bot && (
        <BotDialog
          table={table}
          position={position}
          name={player.name}
          level={sitting.bot}
          isPlaying={isPlaying}
          onSit={onSit}
          onClose={() => askAbout(null)}
        />
      )}
    </>
  );
}
