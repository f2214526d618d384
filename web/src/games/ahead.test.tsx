// @vitest-environment happy-dom

import { beforeEach, expect, test } from "vitest";
import {
  all,
  button,
  flick,
  labelOf,
  layOutHand,
  pass,
  raised,
  tap,
} from "../game-kit/dock.test.support";
import { language } from "../lib/i18n";
import { hasLessMotion } from "../lib/preferences";
import type { SamLocView, View, XiToView } from "../wire";
import { cardsOf, ranksOf, type SeenStep, seeded, seenGames, sitDown } from "./seen.test.support";

/** Longer than any delay, and than a toast. */
const LONG_MS = 5000;

interface Rules<V> {
  /** Chooses something ahead, if the dock offers anything, and says what. */
  choose(view: V, next: string, random: () => number): string | undefined;
  /** Whether the move still means what it did, judged by what the player saw. */
  stands(move: string, before: V, now: V): boolean;
}

const since = (before: View, now: View) => now.log.slice(before.log.length).map(({ kind }) => kind);

const SAMLOC: Rules<SamLocView> = {
  choose(view, next, random) {
    if (button("Auto-pass") && random() < 0.3) {
      tap("Auto-pass");
      return "pass";
    }
    if (!all(".dock-ahead").length) return undefined;
    const isRight = random() < 0.6 && cardsOf(next).length;
    const cards = isRight ? cardsOf(next) : view.hand.filter(() => random() < 0.2);
    if (raised().length) tap("Clear");
    if (!cards[0]) return undefined;
    cards.forEach(tap);
    if (random() < 0.5) flick(cards[0]);
    else tap("Auto-play");
    return `play ${raised().join(" ")}`;
  },
  stands(move, before, now) {
    const isIt = (it: { cards?: string[] }) => ranksOf(it.cards) === ranksOf(cardsOf(move));
    const isSameMat = !since(before, now).some((kind) => kind === "lead" || kind === "beat");
    const isSafe = now.moves.some(isIt) && !now.cautions.some((caution) => isIt(caution.move));
    if (now.moves.length && !isSafe) return false;
    const canChop = now.moves.some(({ cards }) => /(.)\1{3}/.test(ranksOf(cards)));
    return (
      isSameMat ||
      (move === "pass" && !now.is_lead && !since(before, now).includes("lead") && !canChop)
    );
  },
};

const XITO: Rules<XiToView> = {
  choose(view, _, random) {
    const offered = all(".dock-ahead:not([disabled])").map(labelOf);
    const label = offered[Math.floor(random() * offered.length)];
    if (!label || (label === "Auto-fold" && random() < 0.8)) return undefined;
    tap(label);
    const [, verb = "call", chips = "0"] = /Auto(?:-(\w+)| all-in) ?(.*)/.exec(label) ?? [];
    if (verb === "call") expect(Number(chips.replaceAll(",", ""))).toBe(view.to_call);
    return verb;
  },
  stands(move, before, now) {
    const changes = move === "fold" ? ["up"] : ["up", "bet", "raise"];
    const isSame = !since(before, now).some((kind) => changes.includes(kind));
    if (isSame && move !== "fold") expect(now.to_call).toBe(before.to_call);
    return isSame;
  },
};

/** Gives what became of each choice. The game goes on as it was played, whatever the page sends. */
async function follow<V extends View>(steps: SeenStep[], rules: Rules<V>, random: () => number) {
  const { made, show } = sitDown("allowed");
  const outcomes: string[] = [];
  let choice: { move: string; before: V } | undefined;
  let isAttended = true;
  for (const [index, { view, move }] of (steps as (SeenStep & { view: V })[]).entries()) {
    show(view);
    const isDropped = !!choice && !rules.stands(choice.move, choice.before, view);
    expect(all(".toast").length > 0, JSON.stringify([choice, view])).toBe(isDropped);
    if (isDropped) {
      outcomes.push(`dropped ${choice?.move.split(" ")[0]}`);
      choice = undefined;
    }
    expect(all(".dock-ahead[aria-pressed=true]")).toHaveLength(choice ? 1 : 0);
    await pass(LONG_MS);

    const isForced: boolean = isAttended && view.moves.length === 1 && move === "pass";
    const due: string | undefined = move && (choice?.move ?? (isForced ? move : undefined));
    expect(made.splice(0)).toEqual(due ? [due] : []);
    if (move) {
      if (due) outcomes.push(`${choice ? "made" : "forced"} ${due.split(" ")[0]}`);
      [choice, isAttended] = [undefined, !!due];
    } else if (!choice) {
      const next = steps.slice(index).find((step) => step.move)?.move ?? "";
      const chosen = rules.choose(view, next, random);
      choice = chosen ? { move: chosen, before: view } : undefined;
    }
  }
  return outcomes;
}

beforeEach(() => {
  language.value = "en";
  hasLessMotion.value = true;
  layOutHand();
});

test.each<[string, Rules<never>, number, string[]]>([
  ["samloc", SAMLOC, 12, ["dropped pass", "dropped play", "forced pass", "made pass", "made play"]],
  ["xito", XITO, 50, ["call", "check", "fold"].flatMap((it) => [`dropped ${it}`, `made ${it}`])],
])(
  "in %s a choice is made just if it means the same, or is seen to be dropped",
  async (name, rules, count, expected) => {
    const random = seeded(7);
    const outcomes: string[] = [];
    for (const steps of seenGames({ name, count, seed: 1 })) {
      outcomes.push(...(await follow(steps, rules, random)));
    }
    expect([...new Set(outcomes)].sort()).toEqual(expected.sort());
  },
);
