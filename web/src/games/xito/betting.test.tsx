// @vitest-environment happy-dom

import { render } from "preact";
import { beforeEach, describe, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { XiToEvent, XiToView } from "../../wire";
import { Holding } from "./board";
import { Controls, presetSizes } from "./Controls";
import { describeChances, describeMove } from "./coach";
import { houseRules } from "./houseRules";
import { describeEnding, describeEvent } from "./narration";

const names = ["An", "Bình"];
const viewWith = (stack: number, changes: object = {}) =>
  ({
    seat: 0,
    stake: 10,
    phase: "betting",
    rules: { max_raises: null },
    seats: [{ stack, up: [], down: [], bet: 130 }],
    pot: 20,
    price: 0,
    to_call: 0,
    log: [],
    ...changes,
  }) as unknown as XiToView;

function wordsOf(content: preact.ComponentChild) {
  render(content, document.body);
  return document.body.textContent;
}

const controls = (view: XiToView) =>
  wordsOf(<Controls view={view} names={names} onMove={async () => true} />);

beforeEach(() => {
  language.value = "en";
  render(null, document.body);
});

test("a hint marks the up card that it suggests", () => {
  const moves = ["7c", "Qc"].map((card) => ({ verb: "show", cards: [card] }));
  const view = viewWith(990, { phase: "choose", moves });
  wordsOf(<Controls view={view} names={names} onMove={async () => true} suggestion={moves[1]} />);
  const marked = [...document.querySelectorAll("[data-suggested] [data-card]")];
  expect(marked.map((card) => card.getAttribute("data-card"))).toEqual(["Qc"]);
});

describe("the presets", () => {
  test.each([
    ["a small pot", viewWith(990), 11, 200, "least 11, pot 20, most 200"],
    ["a short stack", viewWith(40, { pot: 400 }), 11, 40, "least 11, allIn 40"],
    ["a stack below the minimum", viewWith(7), 7, 7, "allIn 7"],
    [
      "a raise",
      viewWith(260, { pot: 80, to_call: 60 }),
      11,
      200,
      "least 11, quarter 35, half 70, pot 140, allIn 200",
    ],
  ])("with %s", (_, view, chips, max_chips, expected) => {
    const presets = presetSizes(view, { verb: "bet", chips, max_chips });
    expect(presets.map((it) => `${it.name} ${it.chips}`).join(", ")).toBe(expected);
  });

  test("rise from the least to the most, whatever the pot and the range", () => {
    for (let pot = 2; pot < 60; pot += 7) {
      for (let least = 1; least < 6; least++) {
        for (let most = least; most < 20; most++) {
          const wager = { verb: "bet", chips: least, max_chips: most };
          const sizes = presetSizes(viewWith(15, { pot }), wager).map(({ chips }) => chips);
          expect(sizes).toEqual([...new Set([least, ...sizes, most])].sort((a, b) => a - b));
        }
      }
    }
  });
});

test("a raise that the house rule forbids is explained, in that round only", () => {
  const log = ["up", "bet", "raise"].map((kind) => ({ kind, seat: 1 }));
  const capped = { rules: { max_raises: 1 }, price: 40, moves: [{ verb: "call" }], log };
  expect(controls(viewWith(500, capped))).toContain("House rule: only 1 raise a round");
  const nextRound = { ...capped, log: [...log, ...log.slice(0, 2)] };
  expect(controls(viewWith(500, nextRound))).not.toContain("House rule");
});

test("a game that is too long for raises says so", () => {
  const after = (moves: number) => {
    const log = ["up", "up", "bet", ...Array(moves - 1).fill("raise")].map((kind) => ({ kind }));
    return controls(viewWith(500, { price: 40, moves: [{ verb: "call" }], log }));
  };
  expect(after(199)).not.toMatch(/raise/i);
  expect(after(200)).toContain("No more raises after 200 moves");
});

test.each([
  [0.25, false, []],
  [0.25, true, ["A call breaks even at 25%"]],
  [0.002, true, ["A call breaks even at <1%"]],
])("pot odds of %f, for a call that ends the betting: %s", (pot_odds, ends_betting, needs) => {
  const words = describeChances({ move: { verb: "call" }, chance: 0.5, pot_odds, ends_betting });
  expect(words).toEqual(["Wins about 50% of showdowns", ...needs]);
});

test("a chance by the betting takes the place of the plain one, even at zero", () => {
  const hint = { move: { verb: "fold" }, chance: 0.5, chance_by_betting: 0 };
  expect(describeChances(hint)).toEqual(["Wins about 0% of showdowns"]);
});

test.each([
  ["check", 0, "Xem"],
  ["bet", 20, "Tố 20"],
  ["raise", 70, "Tố thêm 70"],
] as const)("%s has one name at the seat, in the log and from the coach", (kind, chips, name) => {
  language.value = "vi";
  const event: XiToEvent = { kind, seat: 0, chips };
  const view = viewWith(500, { log: [event] });
  expect(wordsOf(<Holding view={view} seat={0} />).trim()).toBe(name);
  expect(describeEvent(event, view, names)).toBe(`An ${name.toLowerCase()}`);
  expect(describeMove({ verb: kind, chips })).toBe(name);
});

test("the house rule for checking uses the button's word", () => {
  language.value = "vi";
  const { checking } = houseRules.rules();
  for (const words of [checking?.name, checking?.about, houseRules.presetHints().popular]) {
    expect(words).toMatch(/xem/i);
    expect(words).not.toMatch(/nhường/);
  }
});

test("the ending names each winner once", () => {
  const wins = [0, 0, 1, 1].map((seat) => ({ kind: "win", seat }));
  const view = viewWith(0, { seats: [{ hand: "pair" }], log: [{ kind: "showdown" }, ...wins] });
  expect(describeEnding(view, names)).toBe(
    "An wins the showdown: pair. Bình takes side pots 2, 3.",
  );
});

test("the log says which pot was won", () => {
  const log: XiToEvent[] = [0, 1].map((seat) => ({ kind: "win", seat, chips: 90 }));
  expect(log.map((event) => describeEvent(event, viewWith(0, { log }), names))).toEqual([
    "An takes 90 (main pot)",
    "Bình takes 90 (side pot 1)",
  ]);
});
