import { useEffect, useRef, useState } from "preact/hooks";
import type { SheetClient } from "./client";
import { CorrectDialog, headlineOf } from "./Games";
import type { Unsent } from "./kept";
import { RenameDialog } from "./RenameDialog";
import { reasonText } from "./reasons";
import { t } from "./texts";

function Refusal({ sheet, unsent }: { sheet: SheetClient; unsent: Unsent }) {
  const { id, change, refusal } = unsent;
  const [isFixing, setFixing] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), []);
  const player = change.type === "player" && change.player;
  const game = change.type === "game" && change.entry && { key: change.key, entry: change.entry };
  const subject = game ? headlineOf(sheet, game.entry) : player ? player.name : t().remove;
  const close = () => setFixing(false);

  return (
    <div ref={box} class="sheet-refusal form-error">
      <p role="alert">
        <b>{t().refused(subject)}</b> {refusal && reasonText(refusal)}
      </p>
      <div class="button-row">
        {(game || player) && (
          <button type="button" class="btn btn-primary" onClick={() => setFixing(true)}>
            {t().fix}
          </button>
        )}
        <button type="button" class="btn btn-quiet" onClick={() => sheet.drop(id)}>
          {t().drop}
        </button>
      </div>
      {isFixing && game && <CorrectDialog sheet={sheet} game={game} onClose={close} />}
      {isFixing && player && <RenameDialog sheet={sheet} player={player} onClose={close} />}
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
