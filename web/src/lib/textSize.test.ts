// @vitest-environment happy-dom

import { afterEach, expect, test, vi } from "vitest";
import { followTextSize } from "./textSize";

afterEach(() => vi.unstubAllGlobals());

test("iOS's text size is followed as it changes, and a Mac's is not", () => {
  let fontSize = "17px";
  const watchers: (() => void)[] = [];
  vi.stubGlobal("CSS", { supports: () => true });
  vi.stubGlobal("getComputedStyle", () => ({ fontSize }));
  vi.stubGlobal(
    "ResizeObserver",
    class {
      constructor(onResize: () => void) {
        watchers.push(onResize);
      }
      observe() {}
    },
  );
  const factor = () => Number(document.documentElement.style.getPropertyValue("--dynamic-type"));

  followTextSize();
  expect(factor()).toBe(1);
  for (const [size, wanted] of [
    ["34px", 2],
    ["13px", 1],
  ] as const) {
    fontSize = size;
    for (const onResize of watchers) onResize();
    expect(factor()).toBe(wanted);
  }
});
