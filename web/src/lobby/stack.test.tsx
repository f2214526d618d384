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

const field = () => page.querySelector(".amount") as HTMLInputElement;

function enter(input: HTMLInputElement, value: string) {
  input.value = value;
  input.dispatchEvent(new Event("input"));
}

afterEach(() => {
  render(null, page);
  me.value = null;
});

test.each([
  [null, "10,000"],
  [7345, "7,345"],
  [90_000, "20,000"],
])("with a wallet of %s the form offers %s, and says the range", (chips, offered) => {
  me.value = chips === null ? null : ({ chips } as Me);
  const text = show(<Field range={AT_100} stake={100} />);
  expect(text).toContain("This table takes 6,000 to 50,000 chips.");
  expect(field().value).toBe(offered);
});

test("a wallet below the range is offered nothing, and told why", () => {
  me.value = { chips: 5999 } as Me;
  expect(show(<Field range={AT_100} stake={100} />)).toBe(
    "This table takes 6,000 to 50,000 chips. Your wallet has 5,999 chips. Try a lower stake.",
  );
});

test("a rebuy counts the chips at the seat as well as the wallet", () => {
  me.value = { chips: 5999 } as Me;
  show(<Field range={AT_100} stake={100} held={500} />);
  expect(field().value).toBe("6,499");
});

test("a slid amount follows the stake, as far as the wallet goes", () => {
  show(<Field range={AT_10} stake={10} />);
  enter(page.querySelector(".slider") as HTMLInputElement, "800");
  show(<Field range={AT_100} stake={100} />);
  expect(field().value).toBe("8,000");
  show(<Field range={{ ...AT_100, least: 9000 }} stake={100} />);
  expect(field().value).toBe("9,000");
});

test("a typed amount stays as it is, and is refused where the table does not take it", () => {
  show(<Field range={AT_10} stake={10} />);
  enter(field(), "7.005");
  show(<Field range={AT_10} stake={10} />);
  expect(field().validationMessage).toBe("Enter a whole number from 600 to 5,000.");
  show(<Field range={AT_100} stake={100} />);
  expect([field().value, field().validity.valid]).toEqual(["7.005", true]);
});
