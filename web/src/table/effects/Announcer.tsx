import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { cardName } from "../../cards";
import type { Moment, News } from "../../game-kit";
import { gameOf } from "../../games";
import { formatChips } from "../../lib/i18n";
import { Name } from "../../ui";
import type { View } from "../../wire";
import type { TableClient } from "../TableClient";
import { t } from "./texts";
import { followNews } from "./useCues";
import "./effects.css";

const KEPT_LINES = 6;

const spell = (cards: readonly string[] = []) => cards.map(cardName).join(", ");

const asSentence = (words: string) => words.trim().replace(/[^.!]$/, "$&.");

function describeNet(net: number): string {
  if (!net) return t().even;
  return net > 0 ? t().won(formatChips(net)) : t().lost(formatChips(-net));
}

function describeNews({ view, names, events, isDeal }: News<View>): string {
  const game = gameOf(view);
  const said = isDeal ? [t().newGame] : [];
  if (isDeal && view.seat !== null) said.push(t().yourCards(spell(game.ownCards(view))));
  for (const event of events) {
    if (event.kind === game.narration.endKind) continue;
    said.push(
      asSentence(`${game.narration.describeEvent(event, view, names)} ${spell(event.cards)}`),
    );
  }
  if (view.result) said.push(game.narration.describeEnding(view, names));
  if (view.result && view.seat !== null) said.push(describeNet(view.result.net[view.seat] ?? 0));
  // While everybody is asked at once, another's answer does not ask the viewer anew.
  const isStillAsked = !isDeal && game.isSimultaneous(view);
  if (view.moves.length && !isStillAsked) said.push(`${t().yourTurn}.`);
  return said.join(" ");
}

/** Says the news to a screen reader. */
export function Announcer({ table }: { table: TableClient }) {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  useLayoutEffect(
    () =>
      followNews(table, (news) => {
        const text = describeNews(news);
        setLines((old) => [...old, { id: (old.at(-1)?.id ?? 0) + 1, text }].slice(-KEPT_LINES));
      }),
    [table],
  );
  return (
    <div class="sr-only" role="log" aria-label={t().announcements}>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

const PETALS = Array.from({ length: 18 }, (_, index) => ({
  "--angle": `${index * 137.5}deg`,
  "--reach": `${95 + ((index * 53) % 80)}px`,
}));

/** A moment, on a red banner in a burst of blossom. The announcer says it for screen readers. */
export function Banner({ moment }: { moment: ReadonlySignal<Moment | null> }) {
  if (!moment.value) return null;
  const { title, detail, mood } = moment.value;
  return (
    <aside key={`${title} ${detail}`} class="mat-shout" data-mood={mood} aria-hidden="true">
      {mood !== "alarm" && PETALS.map((style, index) => <i key={index} style={style} />)}
      <p>
        <strong>{title}</strong>
        {detail && <Name name={detail} />}
      </p>
    </aside>
  );
}
