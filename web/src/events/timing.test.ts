// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { timeLeftText } from "./Countdown";
import { startProblem, suggestStart, toLocalTime } from "./form/settings";
import { waitAfter } from "./useEvent";

afterEach(() => vi.useRealTimers());

test("a crowd polls less often, sooner as a countdown ends, and not after the end", () => {
  const wait = (players: number, seconds_left: number | null = null) =>
    waitAfter({ state: "running", players, seconds_left });
  expect([wait(16), wait(100), wait(1000), wait(1000, 30)]).toEqual([1000, 2000, 5000, 5000]);
  expect([wait(16, 0.2), wait(1000, 2), wait(150, 0)]).toEqual([500, 2300, 1000]);
  expect(waitAfter({ state: "over", players: 16, seconds_left: null })).toBeNull();
});

test("a countdown is a clock, or days while it is far off", () => {
  language.value = "en";
  expect([0, 69, 3605, 259_300].map(timeLeftText)).toEqual(["0:00", "1:09", "1:00:05", "3 days"]);
});

test("a starting time is the phone's own, and lies within the coming year", () => {
  language.value = "en";
  vi.setSystemTime(new Date(2027, 1, 6, 19, 25));
  expect(toLocalTime(suggestStart())).toBe("2027-02-06T20:00");
  const problem = (typed: string) => startProblem(new Date(typed).getTime() / 1000);
  expect(problem("2027-02-06T19:26")).toBeUndefined();
  expect(problem("2027-02-06T19:25")).toContain("has passed");
  expect(problem("2028-02-08T00:00")).toContain("a year");
  expect(problem("")).toContain("Choose the day");
});
