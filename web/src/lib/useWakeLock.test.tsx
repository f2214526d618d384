// @vitest-environment happy-dom

import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { useWakeLock } from "./useWakeLock";

const page = document.createElement("div");
let held = 0;

function Screen({ news }: { news: number }) {
  useWakeLock(true, news);
  return null;
}

const show = (news: number) => act(async () => render(<Screen news={news} />, page));

async function heldAfter(minutes: number) {
  await act(async () => void (await vi.advanceTimersByTimeAsync(minutes * 60_000)));
  await vi.advanceTimersByTimeAsync(0);
  return held;
}

beforeEach(() => {
  vi.useFakeTimers();
  held = 0;
  async function request() {
    held++;
    return { released: false, release: () => held-- };
  }
  vi.stubGlobal("navigator", { wakeLock: { request } });
});

afterEach(() => {
  render(null, page);
  vi.useRealTimers();
});

test("a page that is left alone lets the screen sleep after 15 minutes, until the next tap", async () => {
  await show(1);
  expect(await heldAfter(14)).toBe(1);
  await show(1);
  expect(await heldAfter(2)).toBe(0);
  act(() => void document.body.dispatchEvent(new Event("pointerdown", { bubbles: true })));
  expect(await heldAfter(14)).toBe(1);
  expect(await heldAfter(2)).toBe(0);
});

test("news keeps the screen on with no tap", async () => {
  for (const news of [1, 2, 3]) {
    await show(news);
    expect(await heldAfter(10)).toBe(1);
  }
  expect(await heldAfter(6)).toBe(0);
});
