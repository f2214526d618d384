import { HowToPlayDialog } from "../../house-rules/HowToPlayDialog";
import { useGameTitle } from "../../session/room";
import { settingsInForce } from "../standing";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { TableRules } from "./TableRules";

export function RulesDialog({ table, info, onClose }: TableDialogProps) {
  const settings = settingsInForce(table, info);
  return (
    <HowToPlayDialog
      title={t().rulesOf(useGameTitle(settings.game))}
      game={settings.game}
      table={settings}
      hasClock={info.solo?.has_clock}
      onClose={onClose}
    >
      <TableRules table={table} info={info} />
    </HowToPlayDialog>
  );
}
