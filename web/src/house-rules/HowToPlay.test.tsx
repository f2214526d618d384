// @vitest-environment happy-dom

import { render } from "preact";
import { describe, expect, test, vi } from "vitest";
import type { Rules } from "../game-kit/houseRules";
import { language } from "../lib/i18n";
import type { SamLocRules, XiToRules } from "../wire";
import HowToPlay from "./HowToPlay";

/** For each rule, its standard value at a stake of 10, and another. */
type Choices<R> = { [Key in keyof R]: [R[Key], R[Key]] };

const CHOICES: { samloc: Choices<SamLocRules>; xito: Choices<XiToRules> } = {
  samloc: {
    low_straights: [true, false],
    quad_beats_pair_of_twos: [false, true],
    frozen: [14, 15],
    chop: [20, 15],
    sam: [20, 30],
    failed_sam_pays: ["blocker", "table"],
    twos_left: [20, 5],
    twos_left_each: [false, true],
    quads_left: [0, 5],
    fee_percent: [0, 5],
    instant_win: [false, true],
  },
  xito: {
    min_bet: [11, 10],
    limit: [200, 50],
    max_raises: [null, 3],
    checking: [false, true],
    choose_upcard: [false, true],
    low_straight: [false, true],
    ties: ["ranks", "suit"],
  },
};
type Game = keyof typeof CHOICES;

// Drawing the cards would take most of the time.
vi.mock("../cards/art", () => ({ Face: () => null, Back: () => null }));

vi.stubGlobal("fetch", async (address: string) => {
  const choices = Object.entries(CHOICES[String(address).includes("xito") ? "xito" : "samloc"]);
  return Response.json({ rules: choices.map(([key, [standard]]) => ({ key, standard })) });
});

async function read(game: Game, rules?: Rules, stake = 10, turn_seconds = 30) {
  const page = document.createElement("div");
  render(<HowToPlay game={game} table={rules && { stake, rules, turn_seconds }} />, page);
  await vi.waitUntil(() => page.querySelector(".rules"), { timeout: 20_000, interval: 2 });
  return page.textContent;
}

describe.each(["vi", "en"] as const)("in %s", (tongue) => {
  test.each(["samloc", "xito"] as const)(
    "every house rule of %s changes the text",
    async (game) => {
      language.value = tongue;
      const standard = await read(game, {});
      for (const [key, [, other]] of Object.entries(CHOICES[game])) {
        expect(await read(game, { [key]: other }), key).not.toBe(standard);
      }
    },
  );
});

test("a table's prices are its own, at its stake, and the standard ones are gone", async () => {
  language.value = "en";
  const text = await read("samloc", { frozen: 15, chop: 15, sam: 30, twos_left: 5 }, 100, 60);
  expect(text).toContain("pays 15 stakes instead of 10.Example All ten cards left: 1,500 chips.");
  expect(text).toContain("6, J and 2 left: 300 + 500 = 800 chips.");
  expect(text).toContain("3 × 3,000 = 9,000 chips");
  expect(text).toContain("30 seconds to declare, and 60 for a turn");
  expect(text).not.toMatch(/(14|20) stakes|standard|instant win/i);
});

test("the examples of betting keep to a table's limits", async () => {
  language.value = "en";
  const text = await read("xito", { min_bet: 25, limit: 30, checking: true });
  expect(text).toContain("An bets 25 and you raise by 30: you put in 55 chips.");
  expect(text).not.toContain("there is no check");
  expect(await read("xito", { max_raises: 0 })).not.toContain("Raise (tố thêm)");
});

test("away from a table, the rules are said to be the standard ones", async () => {
  language.value = "en";
  expect(await read("samloc")).toMatch(/All ten cards left: 140 chips.*the standard rules/);
});
