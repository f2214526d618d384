// @vitest-environment happy-dom

import { beforeAll, describe, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { Move, Played, SamLocView } from "../../wire";
import { inSets } from "./handOrder";
import { cautionsFor, isListedSet, promptFor, selectionOf, type Taps } from "./selection";

const cards = (text: string) => text.split(" ").filter(Boolean);
const play = (text: string): Move => ({ verb: "play", cards: cards(text) });
const PASS: Move = { verb: "pass" };
const RULES = { low_straights: false, quad_beats_pair_of_twos: false };

/** The server lists each set once, whichever suits could make it. */
const leading = (hand: string, sets: string[]) =>
  ({
    hand: cards(hand),
    moves: sets.map(play),
    is_lead: true,
    last_played: null,
    rules: RULES,
  }) as SamLocView;

const answering = (kind: Played["kind"], played: string, hand: string, sets: string[]) => ({
  ...leading(hand, sets),
  moves: [...sets.map(play), PASS],
  is_lead: false,
  last_played: { seat: 1, kind, cards: cards(played) },
});

const LEAD = leading("3s 4h 5c 5d Qs Qh", ["3s", "4h", "5c", "Qs", "5c 5d", "Qs Qh", "3s 4h 5c"]);
const ON_PAIR = answering("pair", "4c 4d", "3h 6c 6d 6h 8d 8h Kc", ["6c 6d", "8d 8h"]);

function afterTapping(view: SamLocView, tapped: string, first: string[] = []) {
  let taps: Taps = { cards: first, completes: false };
  const current = () =>
    selectionOf(view, taps, (next) => {
      taps = next;
    });
  for (const card of cards(tapped)) current().toggle(card);
  return current();
}

describe("tapping", () => {
  test.each([
    ["a card that fits several sets stays alone", LEAD, "Qs", "Qs"],
    ["cards that fit one set complete it", LEAD, "3s 4h", "3s 4h 5c"],
    ["the tapped suit is kept, though another is listed", LEAD, "5d 3s", "3s 4h 5d"],
    ["a lead may gather cards that make no set", LEAD, "3s Qh", "3s Qh"],
    ["an answer takes no more of a rank than it needs", ON_PAIR, "6h", "6c 6h"],
    ["another answer replaces the first", ON_PAIR, "6h 8h", "8d 8h"],
    ["a card that answers nothing is only added", ON_PAIR, "6h Kc", "6h Kc"],
    ["a second tap puts back the card and its completion", ON_PAIR, "8h 8h", ""],
    ["a card that is put back does not jump up again", ON_PAIR, "8h 8d 8d", "8h"],
  ])("%s", (_, view, tapped, selected) => {
    expect(afterTapping(view, tapped).selected).toEqual(cards(selected));
  });

  test("a completion is selected but not picked", () => {
    expect(afterTapping(ON_PAIR, "8h").picked).toEqual(["8h"]);
  });

  test("cards that have left the hand are forgotten", () => {
    expect(afterTapping(ON_PAIR, "8h", ["2s"]).selected).toEqual(["8d", "8h"]);
  });
});

describe("the listed moves", () => {
  test.each([
    ["6d 6h", true],
    ["6h", false],
    ["6c 6d 6h", false],
    ["6c 8d", false],
    ["", false],
  ])("on a pair, %j is a play: %s", (selected, isListed) => {
    expect(isListedSet(ON_PAIR, cards(selected))).toBe(isListed);
  });

  test("a warning goes with its ranks in any suits, and a pass's with no cards", () => {
    const onPair = { move: play("6c 6d"), reason: "leaves_only_twos" } as const;
    const onPass = { move: PASS, reason: "breach" } as const;
    const view = { ...ON_PAIR, cautions: [onPair, onPass] };
    expect(cautionsFor(view, ["6h", "6d"])).toEqual([onPair]);
    expect(cautionsFor(view, [])).toEqual([onPass]);
    expect(cautionsFor(view, ["8d", "8h"])).toEqual([]);
  });
});

describe("the prompt", () => {
  beforeAll(() => {
    language.value = "en";
  });

  const onStraight = answering("straight", "8s 9s Ts", "3c 9c Td Jh", ["9c Td Jh"]);
  const onTwo = answering("single", "2s", "3c 9c 9d 9h 9s", ["9c 9d 9h 9s"]);

  test.each([
    ["Your lead: play any set", LEAD, ""],
    ["Pick more to complete the set", LEAD, "3s 4h"],
    ["These cards make no set", LEAD, "3s Qs"],
    ["Your turn: beat it or pass", ON_PAIR, "8d 8h"],
    ["You need a pair above 4", ON_PAIR, "Kc"],
    ["You need a straight of 3 above 8–10", onStraight, "3c"],
    ["Only four of a kind beats a 2", onTwo, "3c"],
    ["House rule: no A-2-3 or 2-3-4", LEAD, "3s As 2d"],
    ["House rule: no A-2-3 or 2-3-4", LEAD, "3s 4h 5c 2d"],
    ["These cards make no set", LEAD, "Ks As 2d"],
    ["House rule: no chặt on two 2s", answering("pair", "2s 2d", "", []), "9c 9d 9h 9s"],
    ["Nothing in your hand beats it", answering("single", "As", "3c", []), ""],
  ])("%s", (prompt, view, selected) => {
    expect(promptFor(view, cards(selected))).toBe(prompt);
  });
});

describe("sorting by sets", () => {
  test.each([
    ["puts loose cards last", "3s 5s 5h 5d 8s 9s 9h Ts Ks Ah", "555 89T 3 9 K A"],
    ["never breaks four of a kind", "3s 4s 5s 5h 5d 5c 6s 7s", "5555 3 4 6 7"],
    ["keeps a 2 out of a straight", "Qs Ks As 2s", "QKA 2"],
  ])("%s", (_, hand, expected) => {
    const ranks = inSets(cards(hand)).map((group) => group.map(([rank]) => rank).join(""));
    expect(ranks.join(" ")).toBe(expected);
  });
});
