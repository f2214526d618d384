// @vitest-environment happy-dom

import { render } from "preact";
import { useState } from "preact/hooks";
import { act } from "preact/test-utils";
import { afterEach, expect, test } from "vitest";
import type { HouseRule } from "../wire";
import { RuleField } from "./RuleField";
import type { RuleValue } from "./rules";

const page = document.body.appendChild(document.createElement("form"));
const rule = { kind: "number", least: 1, most: 5000, choices: [], numbers: [] };

function Rules() {
  const [value, setValue] = useState<RuleValue>(15);
  return (
    <>
      <RuleField
        rule={rule as unknown as HouseRule}
        wording={{ name: "Cóng", about: "" }}
        base={{ name: "Chuẩn", value: 15 }}
        value={value}
        onChange={setValue}
      />
      <output>{value}</output>
    </>
  );
}

afterEach(() => render(null, page));

test.each([
  ["5.000", "5000"],
  ["5001", "15"],
  ["12x", "15"],
])("%s, typed key by key, stays in view and leaves the rule at %s", (text, counted) => {
  act(() => render(<Rules />, page));
  const input = page.querySelector("input") as HTMLInputElement;
  input.value = "";
  for (const key of text) {
    act(() => {
      input.value += key;
      input.dispatchEvent(new Event("input"));
    });
  }
  expect([input.value, page.querySelector("output")?.textContent]).toEqual([text, counted]);
});
