// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { setMuted } from "../../lib/muting";
import { hasLessMotion } from "../../lib/preferences";
import {
  AN,
  BINH,
  BOT,
  control,
  drawn,
  FakeSocket,
  find,
  hear,
  loseConnection,
  MY_TURN,
  openPage,
  page,
  sentOf,
  tap,
  textOf,
  update,
  WAITING,
} from "../fakePage.test.support";

const ALL = { seats: [AN, BOT, BINH] };
const CLAP = {
  player: 2,
  name: "Lê Bình",
  phrase: "clap",
  to: { position: 0, player: 1, name: "An" },
};

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const field = () => page.querySelector<HTMLInputElement>(".chat input");

async function type(text: string) {
  Object.assign(field() ?? {}, { value: text });
  field()?.dispatchEvent(new Event("input", { bubbles: true }));
  await drawn();
}

async function pressEscape() {
  document.activeElement?.dispatchEvent(
    new KeyboardEvent("keydown", { key: "Escape", bubbles: true }),
  );
  await drawn();
}

/** Nothing is laid out here, so the sheet is given a height that the screen cannot spare. */
const shrinkScreen = () =>
  vi.spyOn(HTMLElement.prototype, "offsetHeight", "get").mockReturnValue(9999);

beforeEach(async () => {
  hasLessMotion.value = true;
  openPage();
  await update(WAITING, ALL);
});
afterEach(() => {
  render(null, page);
  vi.restoreAllMocks();
});

test.each([BINH, BOT])(
  "one tap in the tray throws a reaction to $name",
  async ({ name, position }) => {
    await tap(name);
    find('.reaction-tray [aria-label="Applause"]')?.parentElement?.click();
    await drawn();
    expect(sentOf("say")).toMatchObject([{ phrase: "clap", to: position }]);
    expect(find(".reaction-tray")).toBeNull();
  },
);

test.each([
  [BINH, 1],
  [{ ...BINH, name: "Chi", player: 3 }, 0],
])("a reaction that waits for the connection goes only to whom it was for", async (now, count) => {
  await tap(BINH.name);
  await loseConnection();
  find('.reaction-tray [aria-label="Applause"]')?.parentElement?.click();
  await wait(5000);
  FakeSocket.last.sent.length = 0;
  FakeSocket.last.onopen?.();
  await update(WAITING, { seats: [AN, BOT, now] });
  expect(sentOf("say")).toHaveLength(count);
});

test("one's own plate has no tray, and a tray goes with its player", async () => {
  find("[data-slot=bottom] .seat-plate")?.click();
  await drawn();
  expect([find(".reaction-tray"), textOf("dialog h2")]).toEqual([null, "An"]);
  await tap("Close", "Lê Bình");
  expect(find(".reaction-tray")).not.toBeNull();
  await update(WAITING, { seats: [AN, BOT, { ...BINH, name: "Chi", player: 3 }] });
  expect(find(".reaction-tray")).toBeNull();
});

test("a reaction rests at its seat with its sender's face, is read out, and stays in the chat", async () => {
  await hear(CLAP);
  expect(textOf('[data-position="0"] .chat-thrown .avatar')).toBe("B");
  expect(find(".chat-bubble")).toBeNull();
  expect(textOf("header [aria-live]")).toBe("Lê Bình: Applause to An");
  expect(control("unread")).toBeUndefined();
  await wait(5000);
  expect(find(".chat-thrown")).toBeNull();
  await tap("Chat");
  expect(textOf(".chat-line p")).toBe("Lê Bình  to An");
});

test("a muted player's reaction is neither shown nor read out", async () => {
  setMuted(2, true);
  await hear(CLAP);
  expect([find(".chat-thrown"), textOf("header [aria-live]")]).toEqual([null, ""]);
  setMuted(2, false);
});

test("Escape closes the tray and then the chat, and gives the focus back", async () => {
  control("Chat")?.focus();
  await tap("Chat", "Lê Bình");
  await pressEscape();
  expect([!!find(".reaction-tray"), !!field()]).toEqual([false, true]);
  await pressEscape();
  expect([field(), document.activeElement]).toEqual([null, control("Chat")]);
});

test("with room, the chat stays through a phrase and a turn", async () => {
  await tap("Chat", "Hello");
  await update(MY_TURN, ALL);
  await wait(5000);
  expect(field()).not.toBeNull();
});

test("with no room, the chat gives way to a turn once the typing stops, and keeps the draft", async () => {
  shrinkScreen();
  vi.spyOn(window, "matchMedia").mockReturnValue({ matches: false } as MediaQueryList);
  await tap("Chat");
  expect(document.activeElement).not.toBe(field());
  await type("Năm");
  await update(MY_TURN, ALL);
  await wait(1000);
  await type("Năm nay");
  await wait(1000);
  expect(field()).not.toBeNull();
  await wait(700);
  expect(field()).toBeNull();

  await tap("Chat");
  await wait(5000);
  expect(field()?.value).toBe("Năm nay");
});

test("at a real keyboard the chat opens on its field, and stays through a turn", async () => {
  shrinkScreen();
  await tap("Chat");
  await update(MY_TURN, ALL);
  await wait(5000);
  expect(document.activeElement?.matches(".chat input")).toBe(true);
});
