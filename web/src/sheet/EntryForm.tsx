import { useState } from "preact/hooks";
import { Button, Name } from "../ui";
import type { Entry, EntryForm as FormOptions } from "../wire";
import { countsCards, type Draft, shown, toEntry, uncounted } from "./draft";
import { cardsText } from "./EntryLines";
import { Extras } from "./Extras";
import { t } from "./entryTexts";
import "./entry-form.css";

const SHORT_NAME = 12;
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

interface Props {
  form: FormOptions;
  players: string[];
  nameOf: (id: string) => string;
  tapped: Draft;
  isCorrection?: boolean;
  onTap: (tapped: Draft) => void;
  onSave: (entry: Entry) => void;
}

/** Tap the winner, then one number for each loser in turn, then save. */
export function EntryForm({ form, players, nameOf, tapped, isCorrection, onTap, onSave }: Props) {
  const [picked, setPicked] = useState<string | null>(null);
  const draft = shown(tapped, players);
  const { kind, subject, blocker } = draft;
  const change = (changes: Partial<Draft>) => onTap({ ...tapped, ...changes });
  const counting = subject && countsCards(kind) && (picked ?? uncounted(draft, players, form)[0]);
  const finished = toEntry(draft, players, form);

  function tapPlayer(id: string) {
    setPicked(null);
    if (!subject) change({ subject: id });
    else if (id === subject) change({ subject: null });
    else if (countsCards(kind)) setPicked(id);
    else change(kind === "sam_blocked" ? { blocker: id } : { subject: id });
  }

  function tapCount(cards: number) {
    if (counting) change({ cards: { ...tapped.cards, [counting]: cards } });
    setPicked(null);
  }

  function save() {
    if (finished) onSave(finished);
    setPicked(null);
  }

  function prompt() {
    if (!subject) return t().who[kind];
    if (counting)
      return (
        <>
          <Name name={nameOf(counting)} />
          {t().howMany}
        </>
      );
    if (!finished) return t().whoBlocked;
    return isCorrection ? t().tapToChange : t().ready;
  }

  function roleOf(id: string): string {
    if (id === subject) return t().roles[kind];
    if (id === blocker) return t().blocker;
    const cards = draft.cards[id];
    if (cards) return cardsText(cards);
    return id === counting ? "?" : "";
  }

  if (players.length < form.min_players || players.length > form.max_players) {
    return <p class="form-error">{t().lineUp(form.min_players, form.max_players)}</p>;
  }
  return (
    <div class="pad">
      <p class="pad-prompt cuts-text" role="status">
        {prompt()}
      </p>
      <div class="pad-players">
        {players.map((id) => (
          <Button
            key={id}
            tone={id === subject ? "gold" : undefined}
            aria-pressed={id === subject || id === blocker}
            aria-current={id === counting || id === blocker}
            onClick={() => tapPlayer(id)}
          >
            <Name name={nameOf(id)} class={nameOf(id).length > SHORT_NAME ? "pad-long" : ""} />{" "}
            <small>{roleOf(id)}</small>
          </Button>
        ))}
      </div>
      <fieldset class="field pad-counts" aria-label={t().cardsLeft} data-repeats>
        {COUNTS.map((cards) => (
          <Button key={cards} disabled={!counting} onClick={() => tapCount(cards)}>
            {cards}
          </Button>
        ))}
      </fieldset>
      <Extras form={form} draft={draft} players={players} nameOf={nameOf} onChange={change} />
      <fieldset class="choices pad-kinds" aria-label={t().ending}>
        {form.kinds.map((each) => (
          <label class="choice" key={each}>
            <input
              type="radio"
              name={isCorrection ? "corrected-ending" : "ending"}
              checked={each === kind}
              onChange={() => change({ kind: each })}
            />
            {t().kinds[each]}
          </label>
        ))}
      </fieldset>
      <Button tone="primary" class="btn-large" icon="check" disabled={!finished} onClick={save}>
        {t().save}
      </Button>
    </div>
  );
}
