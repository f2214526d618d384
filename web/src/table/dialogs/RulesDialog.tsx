import { RuleDifferences } from "../../house-rules/RuleDifferences";
import { loadChunk } from "../../net/upgrade";
import { useGameTitle } from "../../session/room";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { ScrollableText } from "../../ui/ScrollableText";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";

const load = () => loadChunk(import("../../house-rules/HowToPlay"));

export function RulesDialog({ info: { settings }, onClose }: TableDialogProps) {
  return (
    <Dialog title={t().rulesOf(useGameTitle(settings.game))} onClose={onClose}>
      <ScrollableText>
        <RuleDifferences settings={settings} />
        <Loaded load={load}>
          {({ default: HowToPlay }) => <HowToPlay game={settings.game} table={settings} />}
        </Loaded>
      </ScrollableText>
    </Dialog>
  );
}
