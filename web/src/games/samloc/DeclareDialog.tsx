import { formatChips } from "../../lib/i18n";
import { Confirm } from "../../ui/Confirm";
import type { SamLocView } from "../../wire";
import { t } from "./texts";

interface Props {
  view: SamLocView;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before a sâm, with what failing would cost at this table. */
export function DeclareDialog({ view, ...answers }: Props) {
  const price = view.rules.sam * view.stake * (view.counts.length - 1);
  return (
    <Confirm
      title={t().declareTitle}
      warning={t().declareWarning(formatChips(price))}
      no={t().rethink}
      yes={t().declareYes}
      {...answers}
    />
  );
}
