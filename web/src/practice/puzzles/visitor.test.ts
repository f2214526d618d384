// @vitest-environment happy-dom

import { afterEach, expect, test, vi } from "vitest";
import { writeStored } from "../../lib/storage";
import { forgetTries, hasMissed, noteAnswer, visitorsTries } from "./visitor";

afterEach(() => {
  forgetTries("xito");
  vi.useRealTimers();
});

test("a miss has an age until it is solved, and a solved puzzle stays solved", () => {
  vi.useFakeTimers();
  noteAnswer("xito", "a", false);
  noteAnswer("xito", "b", false);
  vi.advanceTimersByTime(90_000);
  for (const isRight of [true, true, false]) noteAnswer("xito", "b", isRight);
  expect(visitorsTries("xito")).toEqual({ solved: ["b"], missed: { a: 90 }, answers: 3 });
  expect([hasMissed("xito", "a"), hasMissed("xito", "b")]).toEqual([true, false]);
  expect(visitorsTries("samloc")).toBeNull();
});

test("however many were missed long ago, they fit in one request", () => {
  vi.useFakeTimers();
  for (let id = 0; id < 700; id++) noteAnswer("xito", `f${1_000_000 + id}`, false);
  vi.advanceTimersByTime(400 * 86_400_000);
  const tries = visitorsTries("xito");
  expect(Object.keys(tries?.missed ?? {})).toHaveLength(600);
  expect(JSON.stringify(tries).length).toBeLessThan(16 * 1024);
});

test("what cannot be read is started afresh", () => {
  writeStored("puzzles.xito", "{oops");
  noteAnswer("xito", "a", true);
  expect(visitorsTries("xito")?.solved).toEqual(["a"]);
});
