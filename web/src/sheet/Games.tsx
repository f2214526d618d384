import { useState } from "preact/hooks";
import { Payments } from "../board/Payments";
import { describePayment } from "../games/samloc/payments";
import { Button } from "../ui/Button";
import { StackedDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Net } from "../ui/Net";
import type { Entry } from "../wire";
import { EntryForm } from "./EntryForm";
import type { Game, SheetClient } from "./SheetClient";
import { t } from "./texts";

const FIRST_SHOWN = 8;

interface Props {
  sheet: SheetClient;
}

export const headlineOf = (sheet: SheetClient, { players, seat, kind }: Entry) =>
  t().headlines[kind](sheet.nameOf(players[seat] ?? ""));

function Itemised({ sheet, game: { entry, result } }: Props & { game: Game }) {
  if (!result) return <p class="sheet-pending">{t().pending}</p>;
  const names = entry.players.map(sheet.nameOf);
  return <Payments payments={result.payments} names={names} describePayment={describePayment} />;
}

export function CorrectDialog(props: Props & { game: Game; onClose: () => void }) {
  const { sheet, game, onClose } = props;
  const [was] = useState(sheet.entryOf(game.key));
  const [players, setPlayers] = useState(game.entry.players);
  const everybody = new Set([...sheet.players.map(({ id }) => id), ...game.entry.players]);
  const form = sheet.scores.value?.form;

  function toggle(id: string) {
    setPlayers(players.includes(id) ? players.filter((other) => other !== id) : [...players, id]);
  }

  function save(entry: Entry) {
    sheet.setGame(game.key, entry, was);
    onClose();
  }

  return (
    <StackedDialog title={t().correct} onClose={onClose}>
      {form && (
        <EntryForm
          form={form}
          players={players}
          nameOf={sheet.nameOf}
          entry={game.entry}
          onSave={save}
        />
      )}
      <fieldset class="field">
        <legend class="field-label">{t().whoPlayed}</legend>
        <div class="sheet-line-up">
          {[...everybody].map((id) => (
            <label class="choice" key={id}>
              <input type="checkbox" checked={players.includes(id)} onChange={() => toggle(id)} />
              {sheet.nameOf(id)}
            </label>
          ))}
        </div>
      </fieldset>
    </StackedDialog>
  );
}

/** A game's payments, and for the keeper the ways to change it. */
function Details({ sheet, game, removal }: Props & { game: Game; removal: string }) {
  // Held, since another phone can enter a new last game while this one is being corrected.
  const [corrected, setCorrected] = useState<Game | null>(null);
  return (
    <>
      <Itemised sheet={sheet} game={game} />
      {sheet.isKeeper && (
        <div class="button-row">
          <Button tone="quiet" icon="undo" onClick={() => sheet.removeGame(game)}>
            {removal}
          </Button>
          <Button tone="quiet" icon="edit" onClick={() => setCorrected(game)}>
            {t().correct}
          </Button>
        </div>
      )}
      {corrected && (
        <CorrectDialog sheet={sheet} game={corrected} onClose={() => setCorrected(null)} />
      )}
    </>
  );
}

export function LastGame({ sheet }: Props) {
  const { games } = sheet;
  const game = games.at(-1);
  if (!game) return null;
  return (
    <section class="sheet-card paper" aria-label={t().lastGame}>
      <h2>
        {t().game(games.length)}: {headlineOf(sheet, game.entry)}
      </h2>
      <Details sheet={sheet} game={game} removal={t().undo} />
    </section>
  );
}

function GameRow({ sheet, game, number }: Props & { game: Game; number: number }) {
  const [isOpen, setOpen] = useState(false);
  const { entry, result } = game;
  return (
    <li>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span class="sheet-number">{number}</span>{" "}
        <span class="sheet-summary">
          <b>{headlineOf(sheet, entry)}</b>{" "}
          <small>
            {result
              ? entry.players.map((id, seat) => (
                  <span key={id}>
                    {sheet.nameOf(id)} <Net class="sheet-net" chips={result.net[seat] ?? 0} />{" "}
                  </span>
                ))
              : t().pending}
          </small>
        </span>
        <Icon name="next" />
      </button>
      {isOpen && <Details sheet={sheet} game={game} removal={t().remove} />}
    </li>
  );
}

export function GameList({ sheet }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const { games } = sheet;
  if (games.length === 0) return null;
  const listed = games.slice(showsAll ? 0 : -FIRST_SHOWN).reverse();
  return (
    <section class="sheet-card paper" aria-label={t().games}>
      <h2>{t().games}</h2>
      <ol class="sheet-games">
        {listed.map((game, index) => (
          <GameRow key={game.key} sheet={sheet} game={game} number={games.length - index} />
        ))}
      </ol>
      {listed.length < games.length && (
        <Button tone="quiet" onClick={() => setShowsAll(true)}>
          {t().showAll(games.length)}
        </Button>
      )}
    </section>
  );
}
