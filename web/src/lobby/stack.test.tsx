// @vitest-environment happy-dom

import { type ComponentChild, render } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { RoomContext } from "../session/room";
import { me } from "../session/session";
import type { BuyInRange, Me, RoomInfo } from "../wire";
import { StackField, useStackChoice } from "./stack";

const ROOM = { starting_chips: 10_000 } as RoomInfo;
const AT_100 = { least: 6000, usual: 20_000, most: 50_000 };
const AT_10 = { least: 600, usual: 2000, most: 5000 };
const page = document.createElement("div");

function Field({ range, stake, held }: { range: BuyInRange; stake: number; held?: number }) {
  return <StackField label="Bring" stack={useStackChoice(range, stake, held)} />;
}

function show(field: ComponentChild): string | null {
  language.value = "en";
  vi.stubGlobal("fetch", () => new Promise(() => {}));
  render(<RoomContext.Provider value={ROOM}>{field}</RoomContext.Provider>, page);
  return page.textContent;
}

afterEach(() => {
  render(null, page);
  me.value = null;
});

test.each([
  [null, "10,000 chips"],
  [7345, "7,345 chips"],
  [90_000, "20,000 chips"],
])("with a wallet of %s the form offers %s, and says the range", (chips, offered) => {
  me.value = chips === null ? null : ({ chips } as Me);
  const text = show(<Field range={AT_100} stake={100} />);
  expect(text).toContain(`Bring${offered}This table takes 6,000 to 50,000 chips.`);
});

test("a wallet below the range is offered nothing, and told why", () => {
  me.value = { chips: 5999 } as Me;
  expect(show(<Field range={AT_100} stake={100} />)).toBe(
    "This table takes 6,000 to 50,000 chips. Your wallet has 5,999 chips. Try a lower stake.",
  );
});

test("a rebuy counts the chips at the seat as well as the wallet", () => {
  me.value = { chips: 5999 } as Me;
  expect(show(<Field range={AT_100} stake={100} held={500} />)).toContain("Bring6,499 chips");
});

test("a chosen amount follows the stake, as far as the wallet goes", () => {
  show(<Field range={AT_10} stake={10} />);
  const slider = page.querySelector("input") as HTMLInputElement;
  slider.value = "800";
  slider.dispatchEvent(new Event("input"));
  expect(show(<Field range={AT_100} stake={100} />)).toContain("Bring8,000 chips");
  expect(show(<Field range={{ ...AT_100, least: 9000 }} stake={100} />)).toContain("Bring9,000");
});
