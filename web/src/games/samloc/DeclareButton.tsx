import { useState } from "preact/hooks";
import { formatChips } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import type { SamLocView } from "../../wire";
import { t } from "./texts";

/** Declares sâm after a yes, which is asked for with the price at this table. */
export function DeclareButton({ view, onDeclare }: { view: SamLocView; onDeclare: () => void }) {
  const [isAsking, setAsking] = useState(false);
  const canDeclare = view.moves.length > 0;
  const price = view.rules.sam * view.stake * (view.counts.length - 1);

  function declare() {
    setAsking(false);
    onDeclare();
  }

  return (
    <>
      <Button tone="primary" disabled={!canDeclare} onClick={() => setAsking(true)}>
        {t().declare}
      </Button>
      {isAsking && canDeclare && (
        <Confirm
          title={t().declareTitle}
          warning={t().declareWarning(formatChips(price))}
          no={t().rethink}
          yes={t().declareYes}
          onYes={declare}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
