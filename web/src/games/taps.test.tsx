// @vitest-environment happy-dom

/** Counts the touches of real games on the real controls. `bench/taps.py` runs it over many. */

import { expect, test } from "vitest";
import {
  all,
  button,
  cardsIn,
  flick,
  labelOf,
  layOutHand,
  pass,
  raised,
  swipe,
  tap,
} from "../game-kit/dock.test.support";
import { language } from "../lib/i18n";
import { hasLessMotion } from "../lib/preferences";
import type { View } from "../wire";
import { gameOf } from ".";
import { cardsOf, ranksOf, type SeenStep, seeded, seenGames, sitDown } from "./seen.test.support";

const LONG_MS = 5000;
/** The share of swipes and flicks that go wrong, and cost one more touch. */
const FUMBLES = 0.1;

/** Each has the habits of those before it. */
const STYLES = ["taps", "forced passes", "gestures", "ahead if next", "always ahead"] as const;
type Style = (typeof STYLES)[number];

const LABELS: Record<string, RegExp> = {
  decline: /^No sâm/,
  declare: /^Declare sâm/,
  pass: /^Pass$/,
  fold: /^Fold/,
  check: /^Check/,
  call: /^Call/,
  bet: /^Bet/,
  raise: /^Raise/,
};

const YES = /^Yes|anyway$/;

const labelled = (pattern: RegExp) =>
  all("button:not([disabled])")
    .map(labelOf)
    .find((label) => pattern.test(label));

/** The smallest first. */
const subsetsOf = (cards: string[]) =>
  Array.from({ length: 2 ** cards.length - 1 }, (_, bits) =>
    cards.filter((_, place) => ((bits + 1) >> place) & 1),
  ).sort((a, b) => a.length - b.length);

const gist = (move = "") => `${move.split(" ")[0]} ${ranksOf(cardsOf(move))}`;

/** Whether nobody moves between the seat in turn and seat 0. */
function isNext(view: View): boolean {
  const [seat = 0] = view.to_act;
  const { isOut, stack } = gameOf(view);
  const later = [1, 2, 3, 4, 5].filter((each) => each > seat && stack(view, each) !== undefined);
  return later.every((each) => isOut(view, each));
}

function clear() {
  if (raised().length) tap("Clear");
}

/** Whether the touches raise that set. They are only tried, so they are not counted. */
function raises(cards: string[], touches: () => void): boolean {
  touches();
  const isRight = ranksOf(raised()) === ranksOf(cards);
  clear();
  return isRight;
}

async function countTouches(games: SeenStep[][], style: Style) {
  const has = (habit: Style) => STYLES.indexOf(style) >= STYLES.indexOf(habit);
  const counts: Record<string, number> = {};
  const random = seeded(1);

  function touch(kind: string, act?: () => void) {
    counts[kind] = (counts[kind] ?? 0) + 1;
    act?.();
  }
  const press = (kind: string, label = "") => touch(kind, () => tap(label));

  function gesture(act: () => void) {
    if (random() < FUMBLES) touch("fumbles");
    touch("cards", act);
  }

  function play(set: string[]) {
    const cards = cardsIn("fieldset").filter((card) => set.includes(card));
    const [first = "", last = ""] = [cards[0], cards.at(-1)];
    const tapped = subsetsOf(cards).find((some) => raises(cards, () => some.forEach(tap))) ?? [];
    if (has("gestures") && tapped.length === 1) return gesture(() => flick(tapped[0] ?? ""));
    if (has("gestures") && raises(cards, () => swipe(first, last)))
      gesture(() => swipe(first, last));
    else for (const card of tapped) press("cards", card);
    press("cards", button("Play") ? "Play" : "Auto-play");
  }

  /** A bet is made at the nearest of the sizes that are offered. */
  function size(chips: number) {
    const offBy = (preset: Element) =>
      Math.abs(Number(preset.lastElementChild?.textContent.replaceAll(",", "")) - chips);
    const [preset] = all(".xito-presets button").sort((a, b) => offBy(a) - offBy(b));
    if (preset?.getAttribute("aria-pressed") === "false") press("sizes", labelOf(preset));
  }

  function make(move: string) {
    const [verb = "", argument = ""] = move.split(" ");
    if (verb === "bet" || verb === "raise") size(Number(argument));
    if (verb === "play") play(cardsOf(move));
    else if (verb === "show") press("question", argument);
    else press(verb.startsWith("decl") ? "question" : "buttons", labelled(LABELS[verb] as RegExp));
    // A move has two cautions at most.
    for (const _ of [1, 2]) if (labelled(YES)) press("confirming", labelled(YES));
  }

  /** Returns the move, if it could be chosen. Most passes make themselves, so none is chosen. */
  function chooseAhead(move: string) {
    if (!all(".dock-ahead").length || move === "pass") return undefined;
    const label = labelled(new RegExp(`^Auto-${move}`));
    if (cardsOf(move).length) play(cardsOf(move));
    else if (label) press("buttons", label);
    return cardsOf(move).length || label ? move : undefined;
  }

  for (const steps of games) {
    const { made, show } = sitDown(has("forced passes") ? "allowed" : undefined);
    let chosen: string | undefined;
    for (const { view, move, guess } of steps) {
      show(view);
      const [armed] = all(".dock-ahead[aria-pressed=true]");
      if (armed && move && gist(move) !== gist(chosen)) press("taking back", labelOf(armed));
      await pass(LONG_MS);
      if (!move) {
        const choosesAhead = has("always ahead") || (has("ahead if next") && isNext(view));
        if (choosesAhead && guess && !armed) chosen = chooseAhead(guess);
        continue;
      }
      if (!made.length) make(move);
      await pass(0);
      expect(made.splice(0).map(gist)).toEqual([gist(move)]);
      // The recorded game may have used other suits, which would leave these cards raised.
      if (cardsOf(move).length) clear();
    }
    touch("next game");
  }
  return counts;
}

const { VITE_TAPS } = import.meta.env;

test("gestures and forced passes save a third of the touches in Sâm lốc", async () => {
  language.value = "en";
  hasLessMotion.value = true;
  layOutHand();
  const usual = { name: "samloc", bot: "greedy", count: 3, seed: 1 };
  const games = seenGames(VITE_TAPS ? JSON.parse(VITE_TAPS) : usual);
  const totals: Record<string, number> = {};
  for (const style of STYLES) {
    const counts = await countTouches(games, style);
    totals[style] = Object.values(counts).reduce((sum, count) => sum + count);
    if (VITE_TAPS) console.log(JSON.stringify({ style, counts }));
  }
  if (!VITE_TAPS) expect(totals.gestures).toBeLessThan(((totals.taps ?? 0) * 2) / 3);
});
