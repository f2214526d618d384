import { RuleDifferences } from "../../house-rules/RuleDifferences";
import { RefusedError } from "../../net/api";
import { useGameTitle } from "../../session/room";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { ScrollableText } from "../../ui/ScrollableText";
import { t } from "../texts";
import type { TableDialogProps } from "./props";

const load = () =>
  import("../../game-kit/RulesArticle").catch(() =>
    Promise.reject(new RefusedError("unreachable")),
  );

export function RulesDialog({ info: { settings }, onClose }: TableDialogProps) {
  return (
    <Dialog title={t().rulesOf(useGameTitle(settings.game))} onClose={onClose}>
      <ScrollableText>
        <RuleDifferences settings={settings} />
        <Loaded load={load}>{({ Rules }) => <Rules game={settings.game} />}</Loaded>
      </ScrollableText>
    </Dialog>
  );
}
