import { RuleDifferences } from "../../house-rules/RuleDifferences";
import { RefusedError } from "../../net/api";
import { useGameTitle } from "../../session/room";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import type { TableDialogProps } from "./props";
import { Reading } from "./Reading";
import { t } from "./texts";

const load = () =>
  import("../../learn/Rules").catch(() => Promise.reject(new RefusedError("unreachable")));

export function RulesDialog({ info: { settings }, onClose }: TableDialogProps) {
  return (
    <Dialog title={t().rulesOf(useGameTitle(settings.game))} onClose={onClose}>
      <Reading>
        <RuleDifferences settings={settings} />
        <Loaded load={load}>{({ Rules }) => <Rules game={settings.game} />}</Loaded>
      </Reading>
    </Dialog>
  );
}
