import { expect, test } from "vitest";
import { language } from "../lib/i18n";
import type { GameInfo } from "../wire";
import { durationText, estimateMinutes } from "./estimate";

const GAME = { turns_a_seat: 6 } as GameInfo;
const PLAN = { seats: 4, rounds: 3, games_per_round: 5, turn_seconds: 30, break_seconds: 30 };

test("a short turn time and a long break bear only on the slowest table", () => {
  expect(estimateMinutes(GAME, PLAN)).toEqual([20, 49]);
  expect(estimateMinutes(GAME, { ...PLAN, turn_seconds: 5 })).toEqual([20, 37]);
  expect(estimateMinutes(GAME, { ...PLAN, break_seconds: 630 })).toEqual([20, 69]);
});

test.each([
  [[1, 1], "khoảng 1 phút", "about 1 minute"],
  [[13, 31], "khoảng 13–30 phút", "about 13–30 minutes"],
  [[80, 185], "khoảng 1,5–3 giờ", "about 1.5–3 hours"],
  [[4, 600], "khoảng 0,5–10 giờ", "about 0.5–10 hours"],
])("%j minutes are said roundly", ([low = 0, high = 0], vi, en) => {
  language.value = "vi";
  expect(durationText([low, high])).toBe(vi);
  language.value = "en";
  expect(durationText([low, high])).toBe(en);
});
