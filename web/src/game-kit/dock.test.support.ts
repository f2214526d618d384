/** A player's eyes and fingers on a game's controls, without a browser. */

import { act } from "preact/test-utils";
import { vi } from "vitest";

/** happy-dom lays nothing out, so the hand's cards are said to lie this far apart. */
export const [STEP_PX, ROW_PX] = [30, 80];

export const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
export const cardsIn = (selector: string) =>
  all(`${selector} [data-card]`).map((card) => card.getAttribute("data-card") as string);
export const raised = () => cardsIn("[aria-pressed=true]");
export const prompt = () => all(".dock-prompt")[0]?.textContent;
export const buttonOf = (card: string) =>
  all(`[data-card="${card}"]`)[0]?.parentElement as HTMLElement;
export const labelOf = (button: Element) =>
  (button.getAttribute("aria-label") ?? button.textContent).trim();
export const button = (label: string) =>
  all("button:not([disabled])").find((each) => labelOf(each) === label);

export const pass = (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));

export function tap(label: string) {
  const target = button(label) ?? buttonOf(label);
  if (!target) throw new Error(`no "${label}" among ${all("button:not([disabled])").map(labelOf)}`);
  act(() => target.click());
}

/** Also stops the clock, for `pass` to move. */
export function layOutHand(perRow = 10) {
  vi.useFakeTimers();
  const boxOf = (element: Element) => {
    const place = [...(element.parentElement?.children ?? [])].indexOf(element);
    const [x, y] = [(place % perRow) * STEP_PX, Math.floor(place / perRow) * ROW_PX];
    return new DOMRect(x, y, STEP_PX, ROW_PX);
  };
  const define = (name: string, descriptor: PropertyDescriptor & ThisType<Element>) =>
    Object.defineProperty(HTMLButtonElement.prototype, name, { ...descriptor, configurable: true });
  define("getBoundingClientRect", {
    value() {
      return boxOf(this);
    },
  });
  for (const [name, axis] of [
    ["offsetLeft", "x"],
    ["offsetTop", "y"],
  ] as const) {
    define(name, {
      get() {
        return boxOf(this)[axis];
      },
    });
  }
}

/** How far right of the middle of a card, and how far below it. */
export type Spot = [across: number, down?: number];

export function point(type: string, card: string, [across, down = 0]: Spot, pointerId = 1) {
  const { x, y } = buttonOf(card).getBoundingClientRect();
  const [clientX, clientY] = [x + STEP_PX / 2 + across, y + ROW_PX / 2 + down];
  const details = { clientX, clientY, pointerId, isPrimary: pointerId === 1, bubbles: true };
  const event = new PointerEvent(type, details);
  Object.defineProperty(event, "timeStamp", { value: performance.now() });
  act(() => void buttonOf(card).dispatchEvent(event));
}

/** One touch, as a mouse makes it: with a click at the end. */
export function stroke(card: string, stops: Spot[], heldMs = 0) {
  point("pointerdown", card, [0]);
  act(() => void vi.advanceTimersByTime(heldMs));
  for (const stop of stops) point("pointermove", card, stop);
  point("pointerup", card, stops.at(-1) ?? [0]);
  act(() => void buttonOf(card).dispatchEvent(new MouseEvent("click", { detail: 1 })));
}

export const flick = (card: string, rise = 2 * ROW_PX) =>
  stroke(card, [
    [2, -20],
    [8, -rise],
  ]);

export function swipe(from: string, to: string) {
  const [start, end] = [from, to].map((card) => buttonOf(card).getBoundingClientRect()) as [
    DOMRect,
    DOMRect,
  ];
  stroke(from, [[end.x - start.x, end.y - start.y]]);
}
