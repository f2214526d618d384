import { Button, IconButton } from "../ui";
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
      <IconButton icon="close" label={t().dismiss} onClick={() => sheet.forgetUndoings()} />
    </div>
  );
}

/** One at a time, the latest first, so that they never fill the screen. */
function Unfinished({ sheet }: { sheet: SheetClient }) {
  const [latest, ...others] = sheet.forms.corrections.filter(({ isOpen }) => !isOpen).reverse();
  if (!latest || !sheet.isKeeper) return null;
  const { key } = latest;
  const number = sheet.games.findIndex((game) => game.key === key) + 1;
  return (
    <div key={key} class="sheet-undo panel" role="status">
      <span>
        {number ? t().unfinishedGame(number) : t().unfinished}
        {others.length > 0 && ` ${t().moreUnfinished(others.length)}`}
      </span>
      <Button tone="gold" onClick={() => sheet.forms.amend(key, { isOpen: true })}>
        {t().carryOn}
      </Button>
      <IconButton icon="close" label={t().abandon} onClick={() => sheet.forms.endCorrection(key)} />
    </div>
  );
}

/** Lies below the form and follows the page down from there, so it can never cover Save. */
export function UndoBar({ sheet }: { sheet: SheetClient }) {
  return (
    <div class="sheet-bars">
      <Undoing sheet={sheet} />
      <Unfinished sheet={sheet} />
    </div>
  );
}
