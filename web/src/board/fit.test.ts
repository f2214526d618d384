import { expect, test } from "vitest";
import { fitTo } from "./fit";

const fit = (width: number, height: number, rem = 16, isLarge = false) =>
  fitTo({ width, height, rem, isLarge });

test("seats stand around the mat only where there is room for their text", () => {
  expect(fit(390, 800)).toMatchObject({
    text: 14,
    isWide: false,
    isCompact: false,
    size: "medium",
  });
  expect(fit(1040, 756)).toMatchObject({ text: 14, isWide: true, isCompact: false, size: "big" });
  expect(fit(320, 410)).toMatchObject({ text: 14, isWide: false, isCompact: true, size: "small" });
  expect(fit(844, 346)).toMatchObject({ isWide: true, isCompact: true });
  expect(fit(390, 800, 20)).toMatchObject({ text: 17.5, isCompact: true, isLargeText: false });
  expect(fit(600, 900, 24)).toMatchObject({ text: 21, isCompact: true, isLargeText: true });
  expect(fit(1280, 752, 16, true)).toMatchObject({ text: 18, isCompact: false });
});

test("text follows the system's as far as a full table fits, and never falls below its least", () => {
  expect(fit(1280, 756, 24).text).toBe(21);
  expect(fit(1280, 756, 24, true).text).toBe(27);
  expect(fit(390, 800, 32).text).toBeCloseTo(22, 1);
  expect(fit(320, 410, 32).text).toBeCloseTo(18, 0);
  expect(fit(390, 800, 12).text).toBe(14);
  expect(fit(280, 300, 12, true).text).toBe(18);
});

test("a phone that loses height to a keyboard or a guide stays upright", () => {
  expect(fit(390, 300).isWide).toBe(false);
});
