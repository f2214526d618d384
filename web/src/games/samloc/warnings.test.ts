// @vitest-environment happy-dom

import { beforeEach, expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { Caution, SamLocRules, SamLocView } from "../../wire";
import { cautionWarning, samWarning } from "./warnings";

const STANDARD = {
  sam: 20,
  frozen: 14,
  foul_pays: "cards",
  out_on_twos: null,
};

/** An plays before Bình, who has one card. Chi has played none. */
const viewOf = (rules: Partial<SamLocRules>, changes: Partial<SamLocView> = {}) =>
  ({
    seat: 0,
    stake: 10,
    counts: [3, 1, 10, 4],
    declarer: null,
    rules: { ...STANDARD, ...rules },
    ...changes,
  }) as SamLocView;

beforeEach(() => {
  language.value = "en";
});

test.each<[Partial<SamLocRules>, number[], string]>([
  [{}, [10, 10, 10, 10], "A failed sâm costs 600 chips"],
  [{ sam: 5 }, [10, 10], "A failed sâm costs 50 chips"],
])("a sâm under %j among %j is told %s", (rules, counts, words) => {
  expect(samWarning(viewOf(rules, { counts }))).toBe(words);
});

test.each<[Caution["reason"], Partial<SamLocRules>, Partial<SamLocView>, string]>([
  ["breach", {}, {}, "Báo 1 foul may cost 140 chips"],
  ["breach", {}, { seat: 3, counts: [1, 10, 4, 3] }, "Báo 1 foul may cost 140 chips"],
  ["breach", { foul_pays: "everything" }, {}, "Báo 1 foul may cost 180+ chips"],
  ["breach", {}, { counts: [3, 1] }, "Báo 1 foul may lose the game"],
  ["out_on_twos", {}, {}, "Out on 2s costs 150 chips"],
  ["out_on_twos", { out_on_twos: 7 }, {}, "Out on 2s costs 210 chips"],
  ["out_on_twos", { out_on_twos: 0 }, {}, "Out on 2s does not win"],
  ["leaves_only_twos", {}, {}, "Only 2s left risks 150+ chips"],
  ["leaves_only_twos", { out_on_twos: 7 }, { declarer: 0 }, "Only 2s left risks 600 chips"],
])("%s under %j with %j is told %s", (reason, rules, changes, words) => {
  expect(cautionWarning({ reason } as Caution, viewOf(rules, changes))).toBe(words);
});

test("a price in Vietnamese is in xu", () => {
  language.value = "vi";
  const caution = { reason: "out_on_twos" } as Caution;
  expect(cautionWarning(caution, viewOf({ out_on_twos: 20 }))).toBe("Về bằng 2 phải đền 600 xu");
});
