import { Button, IconButton } from "../ui/Button";
import { headlineOf } from "./Games";
import { subjectOf } from "./Refusals";
import type { SheetClient } from "./SheetClient";
import { t } from "./texts";

function Undoing({ sheet }: { sheet: SheetClient }) {
  const undoing = sheet.undoings.value.at(-1);
  if (!undoing) return null;
  const { id, change, refusal } = undoing;
  const removed = change.type === "game" && change.entry;
  const text = removed ? t().removed(headlineOf(sheet, removed)) : t().termsChanged;
  return (
    <div key={id} class="sheet-undo panel" role="status">
      <span>{refusal ? t().dropped(subjectOf(sheet, change)) : text}</span>
      <Button tone="gold" onClick={() => sheet.undo()}>
        {refusal ? t().bringBack : removed ? t().putBack : t().changeBack}
      </Button>
    </div>
  );
}

/** Floats, since a change can be made from anywhere on a long page. */
export function UndoBar({ sheet }: { sheet: SheetClient }) {
  return (
    <div class="sheet-bars">
      <Undoing sheet={sheet} />
      {sheet.forms.correction?.isOpen === false && (
        <div class="sheet-undo panel" role="status">
          <span>{t().unfinished}</span>
          <Button tone="gold" onClick={() => sheet.forms.amend({ isOpen: true })}>
            {t().carryOn}
          </Button>
          <IconButton
            icon="close"
            label={t().abandon}
            onClick={() => sheet.forms.endCorrection()}
          />
        </div>
      )}
    </div>
  );
}
