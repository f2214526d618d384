// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { compare, smooth } from "./Progress";

const times = (count: number, value: number) => Array<number>(count).fill(value);

test("the latest twenty games are set against the earlier ones, once those are five", () => {
  expect(compare([])).toEqual({});
  expect(compare([1, 2])).toEqual({ now: 1.5 });
  expect(compare([...times(4, 9), ...times(20, 1)])).toEqual({ now: 1 });
  expect(compare([...times(5, 9), ...times(20, 1)])).toEqual({ now: 1, before: 9 });
});

test("a bad game weighs on the line for ten games", () => {
  const line = smooth([...times(10, 0), 20, ...times(10, 0)]);
  expect(line).toEqual([...times(10, 0), ...times(10, 2), 0]);
});
