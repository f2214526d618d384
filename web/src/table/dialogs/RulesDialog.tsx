import { loadChunk } from "../../net/upgrade";
import { useGameTitle } from "../../session/room";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { ScrollableText } from "../../ui/ScrollableText";
import { settingsInForce } from "../standing";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { TableRules } from "./TableRules";

const load = () => loadChunk(import("../../house-rules/HowToPlay"));

export function RulesDialog({ table, info, onClose }: TableDialogProps) {
  const settings = settingsInForce(table, info);
  return (
    <Dialog title={t().rulesOf(useGameTitle(settings.game))} onClose={onClose}>
      <ScrollableText>
        <TableRules table={table} info={info} />
        <Loaded load={load}>
          {({ default: HowToPlay }) => <HowToPlay game={settings.game} table={settings} />}
        </Loaded>
      </ScrollableText>
    </Dialog>
  );
}
