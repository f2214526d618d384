import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { differencesOf } from "../house-rules/RuleDifferences";
import { formatChips } from "../lib/i18n";
import { RoomContext } from "../session/room";
import { Button } from "../ui/Button";
import { t as entryWords } from "./entryTexts";
import { CorrectDialog, headlineOf } from "./Games";
import type { Change, Unsent } from "./queue";
import { RenameDialog } from "./RenameDialog";
import { reasonText } from "./refusalTexts";
import type { SheetClient } from "./SheetClient";
import { TermsDialog } from "./TermsDialog";
import { settingsOf } from "./TermsFields";
import { t } from "./texts";

function subjectOf(sheet: SheetClient, change: Change): string {
  if (change.type === "terms") return t().terms;
  if (change.type === "player") return change.player.name;
  if (change.entry) return headlineOf(sheet, change.entry);
  return change.was ? `${t().remove}: ${headlineOf(sheet, change.was)}` : t().remove;
}

/** Enough to compare a change with what another phone has made. */
function detailsOf(sheet: SheetClient, change: Change): string[] {
  if (change.type === "player") return [t().statuses[change.player.status]];
  if (change.type === "terms") {
    const { stake, rules } = change.terms;
    return [t().stake(formatChips(stake)), ...differencesOf(settingsOf(rules))];
  }
  const { players = [], leftovers = [] } = change.entry ?? {};
  return leftovers.flatMap(({ cards }, seat) =>
    cards ? `${sheet.nameOf(players[seat] ?? "")} ${entryWords().cards(cards)}` : [],
  );
}

function FixDialog(props: { sheet: SheetClient; change: Change; onClose: () => void }) {
  const { change, ...shared } = props;
  if (change.type === "terms") return <TermsDialog terms={change.terms} {...shared} />;
  if (change.type === "player") return <RenameDialog player={change.player} {...shared} />;
  const { key, entry } = change;
  return entry && <CorrectDialog game={{ key, entry }} {...shared} />;
}

function Refusal({ sheet, unsent }: { sheet: SheetClient; unsent: Unsent }) {
  const { id, change, refusal, game } = unsent;
  const [isFixing, setFixing] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  const isClash = refusal === "changed_elsewhere" || refusal === "entered_elsewhere";
  // The form for the rules is built from what the room says of them.
  const hasRoom = useContext(RoomContext) !== null;
  const isFixable = change.type === "game" ? change.entry : change.type === "player" || hasRoom;
  const obstacle = sheet.games.findIndex(({ key }) => key === game) + 1;

  return (
    <div ref={box} class="sheet-refusal form-error">
      <p role="alert">
        <b>{t().refused(subjectOf(sheet, change))}</b> {refusal && reasonText(refusal)}
        {obstacle > 0 && ` ${t().inTheWay(obstacle)}`}
      </p>
      {isClash && <small>{detailsOf(sheet, change).join(" · ")}</small>}
      <div class="button-row">
        {(isClash || isFixable) && (
          <Button tone="primary" onClick={() => (isClash ? sheet.insist(change) : setFixing(true))}>
            {isClash ? t().insist : t().fix}
          </Button>
        )}
        <Button tone="quiet" onClick={() => sheet.drop(id)}>
          {t().drop}
        </Button>
      </div>
      {isFixing && <FixDialog sheet={sheet} change={change} onClose={() => setFixing(false)} />}
    </div>
  );
}

/** Changes that the server would not take. Each stays until it is fixed or dropped. */
export function Refusals({ sheet, about }: { sheet: SheetClient; about?: "player" }) {
  return (
    <>
      {sheet.refused
        .filter(({ change }) => !about || change.type === about)
        .map((unsent) => (
          <Refusal key={unsent.id} sheet={sheet} unsent={unsent} />
        ))}
    </>
  );
}
