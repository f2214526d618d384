// @vitest-environment happy-dom

import { render } from "preact";
import { useState } from "preact/hooks";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { AmountField } from "./AmountField";

const page = document.body.appendChild(document.createElement("form"));
const input = () => page.querySelector("input") as HTMLInputElement;
const problem = () => page.querySelector("[role=alert]")?.textContent;
const counted = () => page.querySelector("button")?.textContent;
const pause = () => act(() => void vi.advanceTimersByTime(1000));

function Gift() {
  const [chips, setChips] = useState(1000);
  return (
    <>
      <AmountField aria-label="Chips" value={chips} least={1} most={50_000} onChange={setChips} />
      <button type="button" onClick={() => setChips(1000)}>
        {String(chips)}
      </button>
    </>
  );
}

const type = (text: string) =>
  act(() => {
    input().value = text;
    input().dispatchEvent(new Event("input"));
  });

beforeEach(() => {
  vi.useFakeTimers();
  language.value = "vi";
  act(() => render(<Gift />, page));
});

afterEach(() => {
  render(null, page);
  vi.useRealTimers();
});

test("5.000 is typed key by key with no reproach, and counts as five thousand", () => {
  for (const text of ["5", "5.", "5.0", "5.00", "5.000"]) {
    type(text);
    expect([input().value, problem()]).toEqual([text, undefined]);
  }
  pause();
  expect([counted(), problem(), page.checkValidity()]).toEqual(["5000", undefined, true]);
});

test("leaving the field shows what was counted, in the page's language", () => {
  type("1,5k");
  act(() => void input().dispatchEvent(new Event("blur")));
  expect(input().value).toBe("1.500");
  act(() => {
    language.value = "en";
  });
  expect(input().value).toBe("1,500");
});

test.each([
  ["-500", "Không nhận số âm.", "It cannot be negative."],
  ["5.00", "Không nhận số lẻ", "It cannot have a fraction"],
  ["1.500k", "hai cách", "two ways"],
  ["năm", "Chưa đọc được", "cannot be read"],
  ["", "từ 1 đến 50.000", "from 1 to 50,000"],
  ["0", "từ 1 đến 50.000", "from 1 to 50,000"],
  ["2tr", "từ 1 đến 50.000", "from 1 to 50,000"],
  ["9".repeat(400), "từ 1 đến 50.000", "from 1 to 50,000"],
])(
  "refused text %# stays as typed, stops the form at once, and is explained",
  (text, inVi, inEn) => {
    type(text);
    expect(input().validity.valid).toBe(false);
    pause();
    expect(problem()).toContain(inVi);
    act(() => {
      language.value = "en";
      input().dispatchEvent(new Event("blur"));
    });
    expect([input().value, input().validationMessage]).toEqual([text, problem()]);
    expect(problem()).toContain(inEn);
  },
);

test("a value from elsewhere takes the place of a refused one, also if it is the old value", () => {
  type("-500");
  pause();
  act(() => page.querySelector("button")?.click());
  expect([input().value, problem(), page.checkValidity()]).toEqual(["1.000", undefined, true]);
});

test("no other component has a number input of its own, or makes a number of a field's text", () => {
  const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!**/*.test.*"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const signs = [
    /\b(type|inputMode)\W+(number|numeric|decimal)["'`]/i,
    /\b(Number|parseInt|parseFloat)\([^)]*(currentTarget|target|field|typed)\b/,
    /replace(All)?\(\/(\\D|\[\^(\\d|0-9)\])/,
  ];
  const found = Object.keys(sources).filter((path) =>
    signs.some((sign) => sign.test(sources[path] ?? "")),
  );
  expect(found.sort()).toEqual(["../lib/amounts.ts", "./AmountField.tsx"]);
});
