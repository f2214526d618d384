// @vitest-environment happy-dom

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { guardTaps, SETTLE_MS } from "./tapGuard";

let stop: () => void;
let done: string[];

const find = (id: string) => document.getElementById(id) as HTMLElement;
const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

function send(id: string, event: Event) {
  Object.defineProperty(event, "timeStamp", { value: performance.now() });
  find(id).dispatchEvent(event);
}

const press = (id: string, clientX = 0) =>
  send(id, new PointerEvent("pointerdown", { bubbles: true, clientX }));
const release = (id: string) =>
  send(id, new MouseEvent("click", { bubbles: true, cancelable: true, composed: true }));

function tap(id: string, x = 0) {
  press(id, x);
  release(id);
}

async function show(html: string) {
  find("page").innerHTML = html;
  await pass(SETTLE_MS);
}

beforeEach(() => {
  vi.useFakeTimers();
  done = [];
  document.body.innerHTML = '<div id="page"></div>';
  find("page").addEventListener("click", ({ target }) => done.push((target as Element).id));
  stop = guardTaps();
});

afterEach(() => {
  stop();
  vi.useRealTimers();
});

test.each([150, 250, 390])("a second tap after %i ms on one spot does nothing", async (gap) => {
  await show('<button id="undo">Undo</button><button id="far">Far</button>');
  tap("undo");
  await pass(gap);
  tap("undo", 20);
  tap("far", 200);
  await pass(SETTLE_MS);
  tap("undo");
  expect(done).toEqual(["undo", "far", "undo"]);
});

test.each<[string, () => void]>([
  ["appears", () => find("dock").replaceWith(find("dock").cloneNode(true))],
  ["gets another label", () => find("move").replaceChildren("Call 200")],
  ["is no longer inert", () => find("dock").removeAttribute("inert")],
  ["is uncovered by a dialog that goes", () => find("dialog").remove()],
  ["is uncovered by a sheet that goes", () => find("sheet").remove()],
])("a control that %s ignores taps and keys for a moment", async (_, change) => {
  await show(
    '<p id="dock" inert><button id="move">Check</button></p><dialog id="dialog"></dialog>' +
      '<section id="sheet" data-moves-page></section>',
  );
  change();
  await pass(SETTLE_MS - 10);
  release("move");
  // A finger that came down too soon is not saved by lifting late.
  press("move");
  await pass(SETTLE_MS);
  release("move");
  expect(done).toEqual([]);
  tap("move");
  expect(done).toEqual(["move"]);
});

test("cards take quick taps, but not the second half of a tap on something else", async () => {
  await show('<button id="deal">Deal</button><p data-repeats><button id="card"></button></p>');
  tap("deal");
  tap("card");
  await pass(SETTLE_MS);
  tap("card");
  tap("card");
  expect(done).toEqual(["deal", "card", "card"]);
});

test("neither a ticking clock nor the player's own choice makes a control wait", async () => {
  await show(`<button id="back">Back <b id="clock" role="timer">9</b></button>
    <button id="pot">Pot</button><button id="raise">Raise 20</button>`);
  find("clock").textContent = "8";
  await pass(1);
  tap("back");
  find("pot").addEventListener("click", () => find("raise").replaceChildren("Raise 80"));
  tap("pot", 100);
  await Promise.resolve();
  await pass(100);
  tap("raise", 200);
  expect(done).toEqual(["back", "pot", "raise"]);
});
