// @vitest-environment happy-dom

import { render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, describe, expect, test, vi } from "vitest";
import {
  all,
  buttonOf,
  cardsIn,
  flick,
  labelOf,
  layOutHand,
  pass,
  point,
  prompt,
  raised,
  type Spot,
  stroke,
  swipe,
  tap,
} from "../../game-kit/dock.test.support";
import { language } from "../../lib/i18n";
import { hasLessMotion } from "../../lib/preferences";
import type { SamLocView } from "../../wire";
import { Controls } from "./Controls";

const HAND = "3s 4h 5c 9s 9h Kd";
const HOLD_MS = 400;

const page = document.body;
const onMove = vi.fn(async (_: string) => true);
const made = () => onMove.mock.calls.flat();
const hand = () => cardsIn("fieldset").join(" ");
const selected = () => raised().join(" ");
const buttons = () => all(".dock-buttons button").map(labelOf);

function show(changes: Partial<SamLocView> = {}, deal = "first") {
  const view = {
    seat: 0,
    stake: 10,
    rules: { sam: 25, out_on_twos: null },
    phase: "window",
    hand: HAND.split(" "),
    counts: [10, 10, 10],
    moves: [{ verb: "declare" }, { verb: "decline" }],
    to_act: [0, 1, 2],
    is_lead: true,
    passed: [],
    cautions: [],
    declarer: null,
    log: [],
    ...changes,
  } as SamLocView;
  const names = ["An", "Bình", "Chi"];
  act(() =>
    render(<Controls key={deal} {...{ view, names, deal, onMove }} autoMoves="allowed" />, page),
  );
}

const drag = (card: string, ...stops: number[]) =>
  stroke(
    card,
    stops.map((x) => [x]),
    HOLD_MS,
  );

const plays = (...sets: string[]) => sets.map((set) => ({ verb: "play", cards: set.split(" ") }));
const LEAD = {
  phase: "play",
  moves: plays(...HAND.replace(" 9h", "").split(" "), "9s 9h", "3s 4h 5c"),
} as const;

/** Bình has led these cards, which `answers` beat. Without them it is Chi's turn. */
const after = (led: string, answers?: string[]): Partial<SamLocView> => ({
  phase: "play",
  is_lead: false,
  last_played: { seat: 1, kind: led.includes(" ") ? "pair" : "single", cards: led.split(" ") },
  log: [
    { kind: "lead", seat: 1, cards: led.split(" ") },
    ...(answers ? [{ kind: "pass", seat: 2 } as const] : []),
  ],
  to_act: [answers ? 0 : 2],
  moves: answers ? [...plays(...answers), { verb: "pass" }] : [],
});

/** And long enough ago to have been seen. */
async function see(changes: Partial<SamLocView>) {
  show(changes);
  await pass(500);
}

function reload(...given: Parameters<typeof show>) {
  render(null, page);
  show(...given);
}

beforeEach(() => {
  language.value = "en";
  hasLessMotion.value = true;
  localStorage.clear();
  onMove.mockClear();
  layOutHand();
  reload();
});

describe("holding and dragging a card", () => {
  test.each([
    ["to the right moves it", "3s", [20, 65], "4h 5c 3s 9s 9h Kd", ""],
    ["to the left moves it", "Kd", [-100], "3s 4h Kd 5c 9s 9h", ""],
    ["past the end leaves it last", "4h", [900], "3s 5c 9s 9h Kd 4h", ""],
    ["away and back changes nothing", "5c", [70, 2], HAND, ""],
    ["by a slip of the finger is one tap", "5c", [12], HAND, "5c"],
    ["not at all is a tap", "5c", [3], HAND, "5c"],
  ])("%s", (_, card, stops, order, picked) => {
    drag(card, ...stops);
    expect([hand(), selected()]).toEqual([order, picked]);
  });

  test("makes the others give way, and is undone if the browser takes the touch", async () => {
    point("pointerdown", "3s", [0]);
    await pass(HOLD_MS);
    point("pointermove", "3s", [40]);
    point("pointermove", "3s", [140], 2);
    const shifts = () => all("fieldset button").map(({ style }) => style.transform);
    expect(shifts().slice(0, 3)).toEqual([40, -30, 0].map((px) => `translate(${px}px, 0px)`));
    point("pointercancel", "3s", [0]);
    expect([hand(), shifts().join("")]).toEqual([HAND, ""]);
  });

  test("ends if the hand changes under the finger", async () => {
    point("pointerdown", "Kd", [0]);
    await pass(HOLD_MS);
    point("pointermove", "Kd", [-90]);
    show({ hand: ["4h", "5c", "9s", "9h", "Kd"] });
    point("pointerup", "Kd", [-90]);
    expect([hand(), all("[data-dragging]")]).toEqual(["4h 5c 9s 9h Kd", []]);
  });

  test("takes it to another row, and never plays it", async () => {
    layOutHand(3);
    await see(LEAD);
    stroke("Kd", [[-30, -200]], HOLD_MS);
    expect([hand(), selected(), made()]).toEqual(["3s Kd 4h 5c 9s 9h", "", []]);
  });

  test("has a way by keyboard, which stops at the ends and is announced", () => {
    const left = { key: "ArrowLeft", shiftKey: true, bubbles: true, cancelable: true };
    for (const _ of [1, 2, 3]) {
      act(() => void buttonOf("5c").dispatchEvent(new KeyboardEvent("keydown", left)));
    }
    expect(hand()).toBe("5c 3s 4h 9s 9h Kd");
    expect(all("[aria-live]")[0]?.textContent).toBe("5 of clubs: 1 of 6");
  });
});

describe("a swipe", () => {
  beforeEach(() => see(LEAD));

  test.each<[string, string, Spot[], string]>([
    ["picks the cards that it crosses", "4h", [[30], [90]], "4h 5c 9s 9h"],
    ["to the left does too", "Kd", [[-60]], "9s 9h Kd"],
    ["gives up those that it goes back over", "5c", [[90], [30]], "5c 9s"],
    ["is completed like taps", "3s", [[30]], "3s 4h 5c"],
    [
      "that curves up and away plays nothing",
      "9s",
      [
        [30, -10],
        [35, -200],
      ],
      "9s 9h",
    ],
    ["that is only a slip is a tap", "5c", [[15.5]], "5c"],
  ])("%s", async (_, card, stops, picked) => {
    stroke(card, stops);
    await pass(HOLD_MS);
    expect([hand(), selected(), made()]).toEqual([HAND, picked, []]);
  });

  test("adds to what is raised, and puts back cards that are all raised", () => {
    tap("Kd");
    swipe("9s", "9h");
    expect(selected()).toBe("9s 9h Kd");
    swipe("Kd", "9h");
    expect(selected()).toBe("9s");
  });

  test("takes the straight from among pairs, and no more of a rank than is wanted", () => {
    show({ ...LEAD, hand: "3s 4h 4d 5c 9s 9h 9d".split(" ") });
    swipe("3s", "5c");
    expect(selected()).toBe("3s 4h 5c");
    show({ ...after("7s 7h", ["9s 9h"]), hand: "3s 4h 4d 5c 9s 9h 9d".split(" ") });
    swipe("9s", "9d");
    expect(selected()).toBe("9s 9h");
  });

  test("goes on from the end of one row to the start of the next", () => {
    layOutHand(3);
    swipe("5c", "9h");
    expect(selected()).toBe("5c 9s 9h");
  });
});

describe("a flick", () => {
  test.each<[string, Partial<SamLocView>, string[], string, string[], string]>([
    ["plays a card", LEAD, [], "9h", ["play 9h"], "9h"],
    ["plays all that is raised", LEAD, ["3s", "4h"], "5c", ["play 3s 4h 5c"], "3s 4h 5c"],
    ["plays a card's only set", after("7s 7h", ["9s 9h"]), [], "9h", ["play 9s 9h"], "9s 9h"],
    ["plays another answer alone", after("7s", ["9s", "Kd"]), ["9s"], "Kd", ["play Kd"], "Kd"],
    ["only adds a card to raised ones", LEAD, ["9s"], "9h", [], "9s 9h"],
    ["plays no part of what is raised", LEAD, ["9s", "Kd"], "Kd", [], "9s Kd"],
    ["plays nothing that is not listed", after("Qs", ["Kd"]), [], "9s", [], "9s"],
    ["answers no question of sâm", {}, [], "9s", [], "9s"],
  ])("%s", async (_, view, tapped, card, moves, left) => {
    await see(view);
    tapped.forEach(tap);
    flick(card);
    expect([made(), selected()]).toEqual([moves, left]);
  });

  test.each<[string, Spot[]]>([
    [
      "stops in the upper row",
      [
        [0, -20],
        [0, -110],
      ],
    ],
    [
      "comes back down",
      [
        [0, -200],
        [0, -10],
      ],
    ],
    [
      "turns aside",
      [
        [0, -20],
        [-200, -130],
      ],
    ],
  ])("from the lower row plays nothing if it %s", async (_, stops) => {
    layOutHand(3);
    await see(LEAD);
    stroke("Kd", stops);
    expect([made(), selected()]).toEqual([[], "Kd"]);
    flick("Kd");
    expect(made()).toEqual(["play Kd"]);
  });

  test("plays nothing on a set that came too late to be seen", async () => {
    await see({ ...after("7s"), log: [] });
    point("pointerdown", "Kd", [0]);
    point("pointermove", "Kd", [0, -90]);
    show(after("7s", ["Kd"]));
    point("pointerup", "Kd", [0, -90]);
    flick("Kd");
    await pass(9000);
    expect(made()).toEqual([]);
  });

  test("out of turn chooses ahead, until other cards are picked", async () => {
    await see(after("7s"));
    flick("9s");
    expect(all(".dock-ahead[aria-pressed=true]").map(labelOf)).toEqual(["Auto-play"]);
    tap("9s");
    expect(all(".dock-ahead[aria-pressed=true]")).toEqual([]);
    flick("Kd");
    await see(after("7s", ["9s", "Kd"]));
    expect(made()).toEqual(["play Kd"]);
  });
});

describe("a choice ahead", () => {
  test("can be taken back until it is made, on the button that made it", async () => {
    await see(after("7s"));
    tap("Auto-pass");
    show(after("7s", ["9s"]));
    tap("Auto-pass");
    await pass(9000);
    expect([made(), prompt()]).toEqual([[], "Your turn: beat it or pass"]);
  });

  test("to pass outlasts a new set, but not one that can be chopped", async () => {
    const log = [...(after("7s").log ?? []), { kind: "beat" as const, seat: 2, cards: ["2s"] }];
    for (const answers of [["9s 9h 9d 9c"], ["Kd"]]) {
      reload(after("7s"));
      tap("Auto-pass");
      show({ ...after("2s", answers), log });
      await pass(9000);
      expect(made()).toEqual(answers[0] === "Kd" ? ["pass"] : []);
    }
  });
});

test("each caution needs its yes, which lies away from the button that was tapped", async () => {
  const [move] = plays("9s");
  const cautions = [
    { move, reason: "breach" },
    { move, reason: "leaves_only_twos" },
    { move: { verb: "pass" }, reason: "breach" },
  ];
  await see({ ...after("7s", ["9s", "Kd"]), cautions } as SamLocView);
  tap("Pass");
  expect(buttons()).toEqual(["Go back", "Pass anyway"]);
  tap("Kd");
  expect(buttons()).toContain("Play");
  flick("9s");
  expect([prompt(), buttons()]).toEqual([
    "Báo 1 foul may cost 100 chips",
    ["Play anyway", "Go back"],
  ]);
  tap("Play anyway");
  expect([prompt(), made()]).toEqual(["Only 2s left risks a penalty", []]);
  tap("Play anyway");
  expect(made()).toEqual(["play 9s"]);
});

describe("one's own order", () => {
  beforeEach(() => drag("Kd", -150));

  test("outlasts a play and a reload, but is not another deal's", () => {
    const rest = { hand: ["9s", "9h", "Kd"] };
    show(rest);
    expect(hand()).toBe("Kd 9s 9h");
    reload(rest, "at-another-table");
    expect(hand()).toBe("9s 9h Kd");
    drag("9s", 30);
    reload(rest);
    expect(hand()).toBe("Kd 9s 9h");
  });

  test("gives way to the sort button, which does what it says", () => {
    tap("Sort by rank");
    reload();
    expect(hand()).toBe(HAND);
    const loose = { hand: ["3s", "9s", "9h", "Kd"] };
    show(loose);
    tap("Sort by sets");
    drag("Kd", -30);
    expect(hand()).toBe("9s 9h Kd 3s");
    tap("Sort by sets");
    expect(hand()).toBe("9s 9h 3s Kd");
    tap("Sort by rank");
    expect(hand()).toBe("3s 9s 9h Kd");
  });
});

describe("declaring sâm", () => {
  beforeEach(() => tap("Declare sâm"));

  test("waits for a yes, and gives this table's price", () => {
    expect([prompt(), hand()]).toEqual(["A failed sâm costs 500 chips", HAND]);
    tap("Go back");
    expect(onMove).not.toHaveBeenCalled();
    tap("Declare sâm");
    show({ to_act: [0, 2], log: [{ kind: "decline", seat: 1 }] });
    tap("Yes, declare");
    expect(onMove.mock.calls).toEqual([["declare"]]);
    expect(buttons()).not.toContain("Yes, declare");
  });

  test("has its no where the tap was, and under the keyboard's focus", () => {
    expect(buttons()).toEqual(["Yes, declare", "No sâm", "Go back"]);
    expect(document.activeElement?.textContent).toBe("Go back");
    act(
      () => void page.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true })),
    );
    expect(buttons()).toEqual(["Sort by sets", "No sâm", "Declare sâm"]);
  });

  test("is forgotten by somebody who goes on handling their cards", () => {
    act(() => page.querySelector<HTMLElement>(".samloc-hand button")?.click());
    expect(buttons()).not.toContain("Yes, declare");
  });

  test("is no longer asked about once the time for it has gone", () => {
    show({ moves: [] });
    expect(buttons()).not.toContain("Yes, declare");
  });
});
