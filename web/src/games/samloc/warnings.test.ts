// @vitest-environment happy-dom

import { beforeEach, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { Caution, SamLocRules, SamLocView } from "../../wire";
import { cautionWarning, samWarning } from "./warnings";

const NAMES = ["An", "Bình", "Chi", "Dũng"];
const STANDARD = {
  sam: 20,
  frozen: 14,
  failed_sam_pays: "blocker",
  sam_priority: "first",
  foul_pays: "cards",
  out_on_twos: null,
};

/** An plays before Bình, who has one card. Chi has played none. */
const viewOf = (rules: Partial<SamLocRules>, changes: Partial<SamLocView> = {}) =>
  ({
    seat: 0,
    first: 0,
    stake: 10,
    counts: [3, 1, 10, 4],
    declarer: null,
    rules: { ...STANDARD, ...rules },
    ...changes,
  }) as SamLocView;

beforeEach(() => {
  language.value = "en";
});

test.each<[Partial<SamLocRules>, number, string]>([
  [{}, 2, "600 chips: all to whoever beats you"],
  [{}, 2, "The first to declare has the sâm."],
  [{ failed_sam_pays: "table", sam: 5 }, 2, "150 chips, shared by everybody."],
  [{ sam_priority: "order" }, 2, "If Chi or Dũng declares too, the sâm is theirs"],
  [{ sam_priority: "order" }, 0, "the sâm is yours"],
])("a sâm under %j, with seat %i to lead, is told %s", (rules, first, words) => {
  expect(samWarning(viewOf(rules, { first }), NAMES)).toContain(words);
});

test.each<[Caution["reason"], Partial<SamLocRules>, Partial<SamLocView>, string]>([
  ["breach", {}, {}, "the others' cards: 140 chips."],
  ["breach", { foul_pays: "everything" }, {}, "(đền làng): 180 chips"],
  ["breach", {}, { counts: [3, 1] }, "Bình may go out next."],
  ["out_on_twos", {}, {}, "have played, 150 chips so far."],
  ["out_on_twos", { out_on_twos: 7 }, {}, "each opponent 70 chips."],
  ["leaves_only_twos", { out_on_twos: 7 }, { declarer: 0 }, "each opponent 200 chips."],
])("%s under %j with %j is told %s", (reason, rules, changes, words) => {
  expect(cautionWarning({ reason } as Caution, viewOf(rules, changes), NAMES)).toContain(words);
});

test("going out on 2s names no price where it is free, and counts lá in Vietnamese", () => {
  const warn = (out_on_twos: number) =>
    cautionWarning({ reason: "out_on_twos" } as Caution, viewOf({ out_on_twos }), NAMES);
  expect(warn(0)).toBe("Going out on 2s is thối 2: you do not win.");
  language.value = "vi";
  expect(warn(20)).toContain("mỗi nhà 20 lá (200 xu)");
});
