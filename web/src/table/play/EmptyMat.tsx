import { formatChips } from "../../lib/i18n";
import type { TableInfo } from "../../wire";
import type { TableProps } from "../TableClient";
import { t as waiting } from "../waiting/texts";
import { CallFree } from "./CallFree";
import { t } from "./texts";

function describeEmptyMat({ void_deal, match, settings }: TableInfo): string {
  if (void_deal) return match ? waiting().isDealtAgain : waiting().wasVoid;
  return t().stake(formatChips(settings.stake));
}

/** The middle of the mat while no game lies on it. */
export function EmptyMat({ table, info, onCalled }: TableProps & { onCalled: () => void }) {
  const hasEmptySeat = info.seats.length < info.settings.seats;
  return (
    <div class="empty-mat">
      <p class="mat-note">{describeEmptyMat(info)}</p>
      {table.mySeat.value && !info.match && hasEmptySeat && (
        <CallFree info={info} onCalled={onCalled} />
      )}
    </div>
  );
}
