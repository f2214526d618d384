import type { Entry } from "../wire";
import { type Draft, shown, toDraft } from "./draft";
import { t } from "./entryTexts";
import { notesOf } from "./notes";
import type { SheetState } from "./SheetState";

export const cardsText = (cards: number) => (cards === 10 ? t().frozen : t().cards(cards));

function roleOf({ kind, subject, blocker, cards }: Draft, id: string): string {
  if (id === subject) return t().kinds[kind];
  if (id === blocker) return t().blocker;
  return cards[id] ? cardsText(cards[id]) : "";
}

/** All that was tapped in for a game that the server has not scored. */
export function EntryLines({ sheet, entry }: { sheet: SheetState; entry: Entry }) {
  const { nameOf } = sheet;
  const hasChains = sheet.scores.value?.form.has_chop_chains ?? false;
  const draft = shown(toDraft(entry), entry.players);
  return (
    <ul class="sheet-lines sheet-entry">
      {entry.players.map((id) => (
        <li key={id}>
          <span>{nameOf(id)}</span> <b>{roleOf(draft, id)}</b>
        </li>
      ))}
      {notesOf(draft, nameOf, hasChains).map(({ description }, index) => (
        <li key={index}>{description}</li>
      ))}
    </ul>
  );
}
