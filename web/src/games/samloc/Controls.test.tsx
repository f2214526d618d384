// @vitest-environment happy-dom

import { render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { language } from "../../lib/i18n";
import { hasLessMotion } from "../../lib/preferences";
import type { SamLocView } from "../../wire";
import { Controls } from "./Controls";

const HAND = "3s 4h 5c 9s 9h Kd";
/** happy-dom lays nothing out, so the cards are said to lie this far apart. */
const STEP_PX = 30;

const page = document.body;
const onMove = vi.fn(async () => true);
const all = (selector: string) => [...page.querySelectorAll<HTMLElement>(selector)];
const cardsIn = (selector: string) =>
  all(`${selector} [data-card]`)
    .map((card) => card.getAttribute("data-card"))
    .join(" ");
const hand = () => cardsIn("fieldset");
const selected = () => cardsIn("[aria-pressed=true]");
const buttonOf = (card: string) => all(`[data-card="${card}"]`)[0]?.parentElement as HTMLElement;
const tap = (label: string) =>
  act(() =>
    all("button")
      .find((it) => it.textContent === label)
      ?.click(),
  );

function show(changes: Partial<SamLocView> = {}, deal = "first") {
  const view = {
    seat: 0,
    stake: 10,
    rules: { sam: 25, failed_sam_pays: "blocker", sam_priority: "first" },
    phase: "window",
    hand: HAND.split(" "),
    counts: [10, 10, 10],
    moves: [{ verb: "declare" }, { verb: "decline" }],
    to_act: [0, 1, 2],
    is_lead: true,
    passed: [],
    log: [],
    ...changes,
  } as SamLocView;
  const names = ["An", "Bình", "Chi"];
  act(() => render(<Controls key={deal} {...{ view, names, deal, onMove }} />, page));
}

function point(type: string, card: string, clientX: number, pointerId = 1) {
  const details = { clientX, pointerId, isPrimary: pointerId === 1, bubbles: true };
  act(() => void buttonOf(card).dispatchEvent(new PointerEvent(type, details)));
}

/** As a mouse does it, with a click at the end. */
function drag(card: string, ...stops: number[]) {
  point("pointerdown", card, 0);
  for (const x of stops) point("pointermove", card, x);
  point("pointerup", card, stops.at(-1) ?? 0);
  act(() => void buttonOf(card).dispatchEvent(new MouseEvent("click", { detail: 1 })));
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
  vi.spyOn(HTMLElement.prototype, "offsetLeft", "get").mockImplementation(function (
    this: HTMLElement,
  ) {
    return all("fieldset button").indexOf(this) * STEP_PX;
  });
  reload();
});

describe("dragging a card", () => {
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

  test("makes the others give way, and is undone if the browser takes the touch", () => {
    point("pointerdown", "3s", 0);
    point("pointermove", "3s", 40);
    point("pointermove", "3s", 140, 2);
    const shifts = () => all("fieldset button").map(({ style }) => style.transform);
    expect(shifts().slice(0, 3)).toEqual([40, -30, 0].map((px) => `translateX(${px}px)`));
    point("pointercancel", "3s", 0);
    expect([hand(), shifts().join("")]).toEqual([HAND, ""]);
  });

  test("ends if the hand changes under the finger", () => {
    point("pointerdown", "Kd", 0);
    point("pointermove", "Kd", -90);
    show({ hand: ["4h", "5c", "9s", "9h", "Kd"] });
    point("pointerup", "Kd", -90);
    expect([hand(), all("[data-dragging]")]).toEqual(["4h 5c 9s 9h Kd", []]);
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
    expect(all("dialog")[0]?.textContent).toContain("you pay 500 chips");
    tap("Go back");
    expect(onMove).not.toHaveBeenCalled();
    tap("Declare sâm");
    show({ to_act: [0, 2], log: [{ kind: "decline", seat: 1 }] });
    tap("Yes, declare");
    expect(onMove.mock.calls).toEqual([["declare"]]);
  });

  test("is no longer asked about once the time for it has gone", () => {
    show({ moves: [] });
    expect(all("dialog")).toEqual([]);
  });
});
