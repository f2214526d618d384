import { useMemo } from "preact/hooks";
import { Countdown } from "../board/countdown";
import { Icon } from "../ui/Icon";
import { closeDialogs, usePinnedNotice } from "../ui/openDialogs";
import { t as effects } from "./effects/texts";
import type { TableClient } from "./TableClient";
import { t } from "./texts";

function TurnNotice({ table }: { table: TableClient }) {
  const status = table.status.value;
  if (status === "reconnecting" || status === "paused") {
    return <p class="connection-banner">{t()[status]}</p>;
  }
  const presence = table.mySeat.value?.presence;
  const isWaitedFor = presence === "here" || presence === "sitting_out";
  if (!isWaitedFor || !table.view.value?.moves.length) return null;
  const clock = table.clock.value;
  return (
    <button type="button" class="btn btn-gold turn-notice" onClick={closeDialogs}>
      {clock && <Countdown clock={clock} />}
      <b>{effects().yourTurn}</b> <span>{t().backToGame}</span>
      <Icon name="next" />
    </button>
  );
}

/** Shows the viewer's turn and its clock, or a lost connection, over any dialog. */
export function useTurnNotice(table: TableClient): void {
  usePinnedNotice(useMemo(() => <TurnNotice table={table} />, [table]));
}
