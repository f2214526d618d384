// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isSqueezing } from "../../lib/preferences";
import {
  AN,
  BOT,
  control,
  find,
  openPage,
  page,
  SETTINGS,
  sentOf,
  tap,
  textOf,
  update,
} from "../fakePage.test.support";

const settings = { ...SETTINGS, game: "xito" };
const held = (down: string[], up: string[], hand: string | null) => ({ down, up, hand, stack: 90 });
const BETTING = {
  game: "xito",
  seat: 0,
  stake: 10,
  to_act: [0],
  moves: [{ verb: "fold" }],
  result: null,
  rules: { deck: 32, suits: "spades" },
  phase: "betting",
  seats: [held(["As"], ["Ah"], "pair"), held(["??"], ["Kh"], "high_card")],
  pot: 20,
  pots: [],
  log: [],
};
const CHOOSING = {
  ...BETTING,
  phase: "choose",
  moves: ["As", "Ah"].map((card) => ({ verb: "show", cards: [card] })),
  seats: [held(["As", "Ah"], [], "pair"), held(["??", "??"], [], null)],
};
const result = { winner: 0, net: [10, -10], fee: 0, payments: [] };
const OVER = { ...BETTING, phase: "over", to_act: [], moves: [], result, may_show: true };

let number = 0;
const show = (view: object, changes = {}) =>
  update(view, {
    settings,
    deal: { id: `D${number}`, number, players: [AN, BOT], settings },
    ...changes,
  });

function deal(view: object) {
  number++;
  return show(view);
}

const givesAway = () => /"As"|Ace of spades|Pair/.test(page.innerHTML);

function point(type: string, clientY: number, target: EventTarget | null = page) {
  target?.dispatchEvent(new PointerEvent(type, { clientY, isPrimary: true, bubbles: true }));
}

async function drag(pixels: number, end = "pointerup") {
  await vi.dynamicImportSettled();
  const button = [...page.querySelectorAll(".squeeze-button")].at(-1) ?? null;
  point("pointerdown", 300, button);
  point("pointermove", 300 - pixels);
  expect(find(".peel")).not.toBeNull();
  if (end) point(end, 300 - pixels);
  if (end === "pointerup") button?.dispatchEvent(new MouseEvent("click", { detail: 1 }));
  await vi.advanceTimersByTimeAsync(1500);
}

beforeEach(async () => {
  isSqueezing.value = false;
  openPage();
  await update(null, { settings, deal: null });
});

afterEach(() => {
  render(null, page);
  vi.useRealTimers();
});

test("a tap turns the card over for one game, and a squeeze does for the next ones", async () => {
  await deal(BETTING);
  await tap("Turn your down card");
  expect(find(".mat-floor [data-card=As]")).toBeNull();
  await deal(BETTING);
  expect(find(".mat-floor [data-card=As]")).not.toBeNull();
  await tap("Turn your down card");
  await drag(120);
  expect([textOf(".xito-holding[data-mine] .xito-tags"), find(".peel")]).toEqual(["Pair", null]);
  await deal(BETTING);
  expect(find(".mat-floor [data-card=As]")).toBeNull();
});

test("nothing gives a covered card away, and the moves are there all the same", async () => {
  isSqueezing.value = true;
  await deal(BETTING);
  expect(textOf("[role=log]")).toContain("Face-down card, Ace of hearts");
  await drag(60);
  await drag(120, "pointercancel");
  await tap("Hint");
  expect(textOf(".coach-line")).toContain("Open your down card to see the hint");
  expect([givesAway(), sentOf("advise")]).toEqual([false, []]);
  expect(control("Fold")).toBeDefined();

  await tap("Open your down card");
  expect(textOf(".xito-holding [aria-live]")).toBe("Ace of spades");
  expect(sentOf("advise")).toHaveLength(1);
});

test("two cards are squeezed in turn, and only then can one be chosen", async () => {
  isSqueezing.value = true;
  await deal(CHOOSING);
  expect(givesAway()).toBe(false);
  await drag(120);
  expect([!!find(".mat-floor [data-card=As]"), !!find(".mat-floor [data-card=Ah]")]).toEqual([
    true,
    false,
  ]);
  await drag(120);
  expect(sentOf("move")).toEqual([]);
  await tap("Show Ace of hearts");
  expect(sentOf("move")).toMatchObject([{ move: "show Ah" }]);
  await show(BETTING);
  expect(find(".mat-floor [data-card=As]")).not.toBeNull();
});

test("the end of the game puts a squeeze down, and opens the card", async () => {
  isSqueezing.value = true;
  await deal(BETTING);
  await drag(120, "");
  await show(OVER);
  await vi.advanceTimersByTimeAsync(600);
  expect([find(".peel"), sentOf("show_cards"), givesAway()]).toEqual([null, [], true]);
});

test("a card is shown for the deal on the mat, once, and by nobody who is removed", async () => {
  await deal(BETTING);
  expect(control("Show card")).toBeUndefined();
  await show(OVER, { removed: [AN.player] });
  expect(control("Show card")).toBeUndefined();
  await show(OVER);
  await tap("Show card", "Show card");
  expect(sentOf("show_cards")).toMatchObject([{ deal: number }]);
});

test("another's card is tagged on the mat and in the result, and announced once", async () => {
  await deal(OVER);
  await vi.advanceTimersByTimeAsync(5000);
  const seats = [OVER.seats[0], { ...held(["Ks"], ["Kh"], "pair"), folded: true }];
  await show({ ...OVER, seats, shown_by: [1] });
  await show({ ...OVER, seats, shown_by: [1] });
  for (const place of [".mat-floor", ".result-sheet"]) {
    expect(find(`${place} [data-shown] [data-card=Ks]`)).not.toBeNull();
    expect(textOf(`${place} [data-shown]`)).toContain("Shown");
  }
  expect(textOf("[role=log]").match(/Bà Tám shows their down card, the King/g)).toHaveLength(1);
});
