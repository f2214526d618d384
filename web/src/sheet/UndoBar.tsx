import { Button } from "../ui/Button";
import { headlineOf } from "./Games";
import type { SheetClient } from "./SheetClient";
import { t } from "./texts";

/** Floats, since a change can be made from anywhere on a long page. */
export function UndoBar({ sheet }: { sheet: SheetClient }) {
  const undoing = sheet.undoings.value.at(-1);
  if (!undoing) return null;
  const removed = undoing.type === "game" && undoing.entry;
  return (
    <div class="sheet-undo panel" role="status">
      <span>{removed ? t().removed(headlineOf(sheet, removed)) : t().termsChanged}</span>
      <Button tone="gold" onClick={() => sheet.undo()}>
        {removed ? t().putBack : t().changeBack}
      </Button>
    </div>
  );
}
