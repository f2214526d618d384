// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { timeLeftText } from "./Countdown";
import { startProblem, suggestStart, toLocalTime } from "./form/settings";

afterEach(() => vi.useRealTimers());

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
