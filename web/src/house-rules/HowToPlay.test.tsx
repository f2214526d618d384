// @vitest-environment happy-dom

import { type ComponentProps, render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Rules } from "../game-kit/houseRules";
import { language } from "../lib/i18n";
import type { SamLocRules, XiToRules } from "../wire";
import { HowToPlay } from "./HowToPlay";

/** For each rule, its standard value at a stake of 10, and others. */
type Choices<R> = { [Key in keyof R]: [R[Key], R[Key], ...R[Key][]] };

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
    chop_chain: ["separate", "double", "last"],
    foul_pays: ["cards", "everything"],
    out_on_twos: [null, 0, 20],
    sam_priority: ["first", "order"],
    first_lead: ["random", "lowest"],
  },
  xito: {
    min_bet: [11, 10],
    limit: [200, 50],
    max_raises: [null, 3],
    checking: [false, true],
    choose_upcard: [false, true],
    low_straight: [false, true],
    ties: ["ranks", "suit"],
    suits: ["spades", "hearts"],
    deck: [32, 28, 52],
  },
};
type Game = keyof typeof CHOICES;

// Drawing the cards would take most of the time.
vi.mock("../cards/art", () => ({ Face: () => null, Back: () => null }));

vi.stubGlobal("fetch", async (address: string) => {
  const choices = Object.entries(CHOICES[String(address).includes("xito") ? "xito" : "samloc"]);
  return Response.json({
    rules: choices.map(([key, [standard]]) => ({ key, standard })),
    presets: { standard: {}, popular: { frozen: 15 } },
  });
});

type Props = ComponentProps<typeof HowToPlay>;

async function open(props: Props) {
  const page = document.createElement("div");
  render(<HowToPlay {...props} />, page);
  await vi.waitUntil(() => page.querySelector(".rules"), { timeout: 20_000, interval: 2 });
  return page;
}

const read = async (game: Game, rules: Rules, table?: Partial<Props["table"]>) =>
  (await open({ game, table: { rules, ...table } })).textContent;

const cardsOn = (page: Element) =>
  [...page.querySelectorAll("[data-card]")].map((card) => card.getAttribute("data-card"));

beforeEach(() => {
  language.value = "en";
});

describe.each(["vi", "en"] as const)("in %s", (tongue) => {
  test.each(["samloc", "xito"] as const)("%s has a turn time only with a clock", async (game) => {
    language.value = tongue;
    const table = { rules: {}, turn_seconds: 47 };
    expect((await open({ game, table })).textContent).toContain("47");
    const untimed = await open({ game, table, hasClock: false });
    expect(untimed.textContent).not.toMatch(/47|giây|seconds|null|false/);
  });

  test.each(["samloc", "xito"] as const)("every rule of %s changes the text", async (game) => {
    language.value = tongue;
    const texts = new Set([await read(game, {})]);
    for (const [key, [, ...others]] of Object.entries(CHOICES[game])) {
      for (const other of others) {
        const text = await read(game, { [key]: other });
        expect(texts.has(text), `${key}: ${other}`).toBe(false);
        expect(text).not.toMatch(/undefined|NaN|false|null|\*/);
        texts.add(text);
      }
    }
  });
});

test("a table's prices are its own, at its stake, and the standard ones are gone", async () => {
  const rules = { frozen: 15, chop: 15, sam: 30, twos_left: 5 };
  const text = await read("samloc", rules, { stake: 100, seats: 5, turn_seconds: 60 });
  expect(text).toContain("pays 15 stakes instead of 10.Example All ten cards left: 1,500 chips.");
  expect(text).toContain("6, J and 2 left: 300 + 500 = 800 chips.");
  expect(text).toMatch(/^5 seats.*4 × 3,000 = 12,000 chips/);
  expect(text).toContain("30 seconds to declare, and 60 for a turn");
  expect(text).not.toMatch(/(14|20) stakes|standard|instant win/i);
});

test("Vietnamese counts penalties in cards", async () => {
  language.value = "vi";
  const text = await read("samloc", {});
  expect(text).toContain("3 + 20 = 23 lá, tức 230 xu");
  expect(text).not.toContain("lần cược");
});

test.each([
  ["separate", "Dũng chops that: Chi pays Dũng 200 chips."],
  ["double", "Bình pays Chi 400 chips.Dũng chops that: Chi pays Dũng 800 chips."],
  ["last", "Chi gives Bình back 400 chips, and pays Dũng 600 chips."],
])("a chain of chặt is worked out as %s", async (chop_chain, example) => {
  expect(await read("samloc", { chop_chain })).toContain(example);
});

test("a foul's example shares out the same debts under either rule", async () => {
  expect(await read("samloc", {})).toContain(
    "You pay 30 + 40 + 100 = 170 chips.Bình pays 200 chips for the 2.Chi pays 40 chips for being",
  );
  expect(await read("samloc", { foul_pays: "everything" })).toMatch(/30 . 240 . 140 = 410 chips.$/);
});

test.each(["samloc", "xito"] as const)("two seats of %s have no third player", async (game) => {
  expect(await read(game, {}, { seats: 3 })).toMatch(/\bChi\b/);
  expect(await read(game, {}, { seats: 2 })).not.toMatch(/\bChi\b/);
});

test("a sheet has points, and no clock or table", async () => {
  const page = await open({ game: "samloc", table: { stake: 2, rules: {} }, isOnSheet: true });
  expect(page.textContent).toContain("Four cards left: 8 points.");
  expect(page.textContent).not.toMatch(/chips|seconds|the table/i);
});

test("the examples of betting keep to a table's limits", async () => {
  const text = await read("xito", { min_bet: 25, limit: 30, checking: true });
  expect(text).toContain("An bets 25 and you raise by 30: you put in 55 chips.");
  expect(text).toMatch(/all-in for 35.*put in 60 each.*main pot of 105.*side pot of 50/);
  expect(text).not.toContain("there is no check");
  expect(await read("xito", { max_raises: 0 })).not.toMatch(/Raise \(tố thêm\)|raise again/);
});

test.each([
  [28, "89TJQKA", "2 to 5 players", "A-8-9-10-J"],
  [32, "789TJQKA", "2 to 6 players", "A-7-8-9-10"],
  [52, "23456789TJQKA", "2 to 6 players", "A-2-3-4-5"],
])("a deck of %i shows its own cards", async (deck, ranks, players, lowest) => {
  const page = await open({ game: "xito", table: { rules: { deck, low_straight: true } } });
  expect(new Set(cardsOn(page).map((card) => card?.[0]))).toEqual(new Set(`${ranks}?`));
  expect(page.textContent).toMatch(new RegExp(`^${players}.*${lowest} is the lowest`));
  expect(page.textContent.includes("flush is rarer")).toBe(deck < 52);
});

test.each([
  ["spades", "ranks", "Ks Kc 9d Kh Kd 9s"],
  ["hearts", "ranks", "Kh Ks 9d Kd Kc 9s"],
  ["hearts", "suit", "Qh Qd 8c Qs Qc Ah"],
])("with %s highest and ties by %s, the better suit wins", async (suits, ties, cards) => {
  const page = await open({ game: "xito", table: { rules: { suits, ties } } });
  expect(cardsOn(page).slice(-6).join(" ")).toBe(cards);
});

test("away from a table, the reader picks a preset and hears what else is played", async () => {
  const page = await open({ game: "samloc" });
  expect(page.textContent).toMatch(/All ten cards left: 140 chips.*Every family has its rules/);
  act(() => void page.querySelectorAll("input")[1]?.dispatchEvent(new Event("change")));
  expect(page.textContent).toContain("All ten cards left: 150 chips");
});
