import { Button } from "../../ui/Button";
import { StackedDialog } from "../../ui/Dialog";
import { t as common } from "../../ui/texts";
import type { SeatInfo } from "../../wire";
import { isInGame } from "../standing";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";

interface Props extends TableDialogProps {
  seat: SeatInfo;
  /** Goes wherever the player was going. */
  proceed: () => void;
}

/** The ways to go from a table where one sits, and what each does to the game and the chips. */
export function LeaveDialog({ table, info, seat, proceed, onClose }: Props) {
  const isPlaying = isInGame(table);
  const isConnected = table.status.value === "live";
  const ifLeaving = isPlaying ? t().leaveWarning : t().chipsGoHome(common().chips(seat.chips));
  const ifKept = info.settings.private ? t().seatWaits : `${t().seatWaits} ${t().unlessFull}`;

  async function leave() {
    if (await table.send({ type: "leave" })) proceed();
  }

  return (
    <StackedDialog title={isPlaying ? t().leaveInGameTitle : t().leaveTitle} onClose={onClose}>
      <p>{isConnected ? ifLeaving : t().cannotLeave}</p>
      <div class="button-row">
        <Button class="btn-large" onClick={onClose}>
          {t().stay}
        </Button>
        <Button tone="primary" class="btn-large" disabled={!isConnected} onClick={leave}>
          {isPlaying ? t().leaveAnyway : t().leaveNow}
        </Button>
      </div>
      {/* It needs no answer from the server, so there is always a way out. */}
      <div class="field">
        <Button tone="quiet" onClick={proceed}>
          {seat.is_removed ? t().justGo : t().keepSeat}
        </Button>
        <p class="hint">
          {isPlaying && `${t().clockRuns} `}
          {seat.is_removed ? t().chipsGoHomeLater : ifKept}
        </p>
      </div>
    </StackedDialog>
  );
}
