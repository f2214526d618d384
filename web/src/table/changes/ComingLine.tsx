import { describeTable } from "../../house-rules";
import { useGameTitle } from "../../session";
import { Button, common, IconButton } from "../../ui";
import type { ComingInfo, Settings } from "../../wire";
import { canHost, nextSettings, type TableProps } from "../TableClient";
import { t } from "./texts";

/** Such as "Xì tố · 5 seats · Stake 20". */
export const useTerms = (settings: Settings) =>
  [useGameTitle(settings.game), ...describeTable(settings)].join(" · ");

interface Props extends TableProps {
  coming: ComingInfo;
  onDismiss: () => void;
}

/** What the host has asked for during a game, which they may still take back. */
export function ComingLine({ table, info, coming, onDismiss }: Props) {
  const terms = useTerms(nextSettings(info));
  const changes = [
    coming.settings && terms,
    coming.placings.length > 0 && t().newSeating,
    coming.is_split && t().split,
  ];
  return (
    <div class="table-strip">
      <p role="status">{t().coming(changes.filter(Boolean).join(", "))}</p>
      {canHost(table) && (
        <Button tone="quiet" onClick={() => table.send({ type: "cancel_coming" })}>
          {t().takeBack}
        </Button>
      )}
      <IconButton
        icon="close"
        class="strip-if-covering"
        label={common().close}
        onClick={onDismiss}
      />
    </div>
  );
}
