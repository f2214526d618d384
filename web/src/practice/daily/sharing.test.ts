// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { DailyTable } from "../../wire";
import { describeResult } from "./Outcome";

const table: DailyTable = {
  day: "2027-02-06",
  finished: 1,
  rows: [],
  has_ended: false,
  is_own_late: false,
  own_nets: [600, -30, -70, 0, 1250],
  expert: { total: 1720, nets: [170, -30, 330, 0, 1250] },
};

test("a shared result has the total and a square for each deal, but no deal's score", () => {
  language.value = "vi";
  expect(describeResult("Sâm lốc", table, 3).split("\n")).toEqual([
    "Thử thách Sâm lốc 6/2",
    "+1.750 điểm · Hơn Cao thủ 30 điểm",
    "🟩🟨🟥🟨🟨",
    "🔥 3 ngày liền",
  ]);
});

test("it can be shared before the expert has finished", () => {
  language.value = "en";
  expect(describeResult("Xì tố", { ...table, expert: null }, 1)).toBe(
    "Xì tố challenge, 06/02\n+1,750 points",
  );
});

test("one that was finished with the hands face up says so", () => {
  language.value = "en";
  const [title] = describeResult("Xì tố", { ...table, is_own_late: true }, 1).split("\n");
  expect(title).toBe("Xì tố challenge, 06/02 (finished late)");
});
