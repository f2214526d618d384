import type { ComponentChildren } from "preact";
import { CHIPS, formatAmount, namesOf, shortNames } from "../game-kit";
import { gameOf } from "../games";
import { Name } from "../ui";
import type { Participant, Result, View } from "../wire";
import { entriesOf } from "./accounts";
import { Payments } from "./Payments";
import { Pots } from "./Pots";
import { ResultRows } from "./ResultRows";
import { t } from "./texts";
import "./result.css";

export interface Speaker {
  name: string;
  words: ComponentChildren;
}

/** `players` are those who were dealt in, by seat number. */
export interface Ending {
  view: View;
  players: readonly Participant[];
}

function describeOwnGain({ winner, net }: Result, seat: number): string {
  const gain = net[seat] ?? 0;
  const chips = formatAmount(Math.abs(gain), CHIPS);
  if (gain > 0) return seat === winner ? t().youWin(chips) : t().youGain(chips);
  return gain < 0 ? t().youLose(chips) : t().youBreakEven;
}

/** Explains a finished game: the viewer's own gain, how it ended, and every chip that moved. */
export function ResultAccount({ view, players }: Ending) {
  const { result, seat, stake } = view;
  if (!result) return null;
  const wording = gameOf(view).narration;
  const names = shortNames(namesOf(players));
  const terms = { names, stake, wording };
  const pots = wording.findPots?.(view) ?? [];
  const others = result.payments.filter((it) => !pots.some((pot) => pot.payments.includes(it)));
  const sequence = wording.findSequence?.(others);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div class="result-body" tabIndex={0}>
      <header>
        <h2>{seat === null ? t().result : describeOwnGain(result, seat)}</h2>
        <p role="status">{wording.describeEnding(view, names)}</p>
      </header>
      {pots.length > 0 && <Pots pots={pots} names={names} />}
      <ResultRows view={view} players={players} explain={(of) => entriesOf(of, others, terms)} />
      {sequence && <Payments payments={sequence.steps} {...terms} />}
    </div>
  );
}

interface Props extends Ending {
  /** What stays in sight, however long the result is. */
  footer?: ComponentChildren;
  /** Those who are speaking, since the result covers their seats. */
  speakers?: readonly Speaker[];
  /** Called when it is scrolled, or a pot is opened. */
  onRead?: () => void;
}

/** A game's result, laid over the mat. */
export function ResultPanel({ view, players, footer, speakers = [], onRead }: Props) {
  if (!view.result) return null;
  return (
    <section class="result-sheet" aria-label={t().result}>
      <div class="result-paper paper" onScrollCapture={onRead} onToggleCapture={onRead}>
        <ResultAccount view={view} players={players} />
        {footer && <footer>{footer}</footer>}
      </div>
      <div class="result-speeches">
        {speakers.map(({ name, words }) => (
          <div key={name} class="seat-speech">
            <Name name={name} /> {words}
          </div>
        ))}
      </div>
    </section>
  );
}
