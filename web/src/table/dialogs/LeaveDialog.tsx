import { Button, common, StackedDialog } from "../../ui";
import type { SeatInfo, TableInfo } from "../../wire";
import { isInGame, type TableDialogProps } from "../TableClient";
import { t } from "../texts";

interface Props extends TableDialogProps {
  seat: SeatInfo;
  /** Goes wherever the player was going. */
  proceed: () => void;
}

function describeWait({ solo, settings }: TableInfo, isPlaying: boolean): string {
  if (solo) return isPlaying ? t().gameWaits : t().soloSeatWaits;
  return settings.private ? t().seatWaits : `${t().seatWaits} ${t().unlessFull}`;
}

/** The ways to go from a table where one sits, and what each does to the game and the chips. */
export function LeaveDialog({ table, info, seat, proceed, onClose }: Props) {
  const isPlaying = isInGame(table);
  const isConnected = table.status.value === "live";
  const ifLeaving = isPlaying ? t().leaveWarning : t().chipsGoHome(common().chips(seat.chips));
  const isPausable = isPlaying && !!info.solo;
  const keepLabel = isPausable ? t().pauseGame : t().keepSeat;

  async function leave() {
    if (await table.send({ type: "leave" })) proceed();
  }

  return (
    <StackedDialog title={isPlaying ? t().leaveInGameTitle : t().leaveTitle} onClose={onClose}>
      <p>{isConnected ? ifLeaving : t().cannotLeave}</p>
      <div class="button-row">
        <Button class="btn-large" onClick={onClose}>
          {common().stay}
        </Button>
        <Button tone="primary" class="btn-large" disabled={!isConnected} onClick={leave}>
          {isPlaying ? t().leaveAnyway : t().leaveNow}
        </Button>
      </div>
      {/* It needs no answer from the server, so there is always a way out. */}
      <div class="field">
        <Button tone="quiet" onClick={proceed}>
          {seat.is_removed ? t().justGo : keepLabel}
        </Button>
        <p class="hint">
          {isPlaying && !isPausable && `${t().clockRuns} `}
          {seat.is_removed ? t().chipsGoHomeLater : describeWait(info, isPlaying)}
        </p>
      </div>
    </StackedDialog>
  );
}
