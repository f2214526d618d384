import { useEffect } from "preact/hooks";
import { LeaveEventDialog, OrganiserDialog, StandingsDialog, type TableEvent } from "../../events";
import { ReckoningPanel } from "../../reckoning";
import { Dialog } from "../../ui";
import { SeatingDialog, SettingsDialog } from "../host/HostDialogs";
import { LeaveQueueDialog } from "../queue/LeaveQueueDialog";
import { LastGameDialog, type LastGameTab } from "../results/LastGameDialog";
import type { LastGame } from "../results/useLastGame";
import { canHost, type TableProps } from "../TableClient";
import { t } from "../texts";
import { RebuyDialog } from "./BuyIn";
import { InviteDialog } from "./InviteDialog";
import { LeaveDialog } from "./LeaveDialog";
import { MenuDialog, type MenuItem } from "./MenuDialog";
import { PersonDialog } from "./PersonDialog";
import { RulesDialog } from "./RulesDialog";
import { TableName } from "./TableName";

export type Opened =
  | { dialog: "sit"; position?: number }
  | { dialog: "person"; player: number; name: string }
  | { dialog: "leave"; proceed: () => void }
  | { dialog: "last"; tab?: LastGameTab }
  | { dialog: Exclude<MenuItem, "last"> | "menu" };

export interface DialogsProps extends TableProps {
  event?: TableEvent;
  lastGame?: LastGame;
  opened: Opened;
  open: (opened: Opened | null) => void;
  onLeave: () => void;
}

/** Whichever of a table's dialogs is open, except that for sitting down. */
export function TableDialogs(props: DialogsProps) {
  const { table, info, event, lastGame, opened, open, onLeave } = props;
  const seat = table.mySeat.value;
  const shared = { table, info, onClose: () => open(null) };

  // The host's role may be lost while the settings are open.
  const isMoot = opened.dialog === "settings" && !canHost(table);
  useEffect(() => {
    if (isMoot) open(null);
  }, [isMoot]);

  switch (opened.dialog) {
    case "rebuy":
      return seat && <RebuyDialog {...shared} seat={seat} />;
    case "invite":
      return <InviteDialog {...shared} />;
    case "menu":
      return (
        <MenuDialog
          {...shared}
          isOrganiser={!!event?.value?.authority}
          hasLastGame={!!lastGame}
          onOpen={(dialog) => open({ dialog })}
          onLeave={onLeave}
        />
      );
    case "leave":
      if (event) {
        return <LeaveEventDialog {...shared} event={event.match.event} proceed={opened.proceed} />;
      }
      if (seat) return <LeaveDialog {...shared} seat={seat} proceed={opened.proceed} />;
      return table.myEntry.value && <LeaveQueueDialog {...shared} proceed={opened.proceed} />;
    case "last":
      return lastGame ? (
        <LastGameDialog {...shared} game={lastGame} firstTab={opened.tab ?? "result"} />
      ) : null;
    case "organise":
      return event ? <OrganiserDialog {...shared} event={event} /> : null;
    case "standings":
      return event ? (
        <StandingsDialog {...shared} event={event}>
          <TableName info={info} />
        </StandingsDialog>
      ) : null;
    case "reckoning":
      return (
        <Dialog title={t().reckoning} onClose={shared.onClose}>
          <ReckoningPanel club={info.club} />
        </Dialog>
      );
    case "rules":
      return <RulesDialog {...shared} />;
    case "settings":
      return <SettingsDialog {...shared} />;
    case "seating":
      return <SeatingDialog {...shared} onPerson={(it) => open({ dialog: "person", ...it })} />;
    case "person":
      return <PersonDialog {...shared} {...opened} />;
  }
}
