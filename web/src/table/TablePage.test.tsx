// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { forceGo, links, route } from "../lib/router";
import type { Settings } from "../wire";
import {
  AN,
  BINH,
  BOT,
  control,
  drawn,
  FakeSocket,
  find,
  flip,
  hear,
  INFO,
  loseConnection,
  MY_TURN,
  openPage,
  page,
  receive,
  SETTINGS,
  sentOf,
  setHidden,
  tap,
  textOf,
  update,
  WAITING,
} from "./fakePage.test.support";
import { TableClient } from "./TableClient";

// A tablet: a touch screen with room for the chat beside the mat.
vi.hoisted(() =>
  vi.stubGlobal("matchMedia", () => Object.assign(new EventTarget(), { matches: true })),
);

vi.hoisted(() => {
  document.title = "Chiếu Bài";
});

vi.mock("../house-rules/HowToPlay", () => ({
  HowToPlay: ({ table }: { table: Settings }) => <article>{JSON.stringify(table.rules)}</article>,
}));

beforeEach(() => openPage());
afterEach(() => render(null, page));

test.each(["Menu", "Invite", "Game log", "Add a bot", "Back to home"])(
  "the turn and its clock show over the dialog of %s, and lead back to the game",
  async (label) => {
    await update(WAITING);
    await tap(label);
    expect(textOf("dialog")).not.toContain("Your turn");
    await update(MY_TURN);
    expect(textOf("dialog [role=timer]")).toBe("20");
    await tap("Your turn");
    expect(find("dialog")).toBeNull();
  },
);

test("a seat's dialog stays usable when the result comes", async () => {
  await update(WAITING);
  await tap("Bà Tám", "Options for Bà Tám");
  const result = { winner: 1, net: [-10, 10], fee: 0, payments: [] };
  await update({ ...WAITING, to_act: [], shown: [["3h"], []], result });
  await vi.advanceTimersByTimeAsync(5000);
  expect(find(".result-sheet")).not.toBeNull();
  expect(find("dialog")?.closest("[inert]")).toBeNull();
  await tap("Close");
  expect(find(".mat-floor[inert]")).not.toBeNull();
});

test("a toast and a pause show inside an open dialog", async () => {
  await update(MY_TURN, { host: 2, seats: [AN, BINH] });
  await tap("Menu");
  await update(MY_TURN, { host: 1 });
  await receive({ type: "paused" });
  expect(textOf("dialog")).toContain("The server has paused");
  expect(textOf("dialog .toast")).toContain("You are now the host");
  await tap("Close");
  expect(textOf(".toast")).toContain("You are now the host");
});

test("the screen stays on for as long as the viewer is seated", async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
  Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
  await update(null, { seats: [BOT] });
  expect(request).not.toHaveBeenCalled();
  await update(null);
  expect([request.mock.calls, release.mock.calls]).toEqual([[["screen"]], []]);
  await update(null, { seats: [BOT] });
  expect(release).toHaveBeenCalled();
});

test("leaving between games says where the chips go, and waits for the server", async () => {
  await update(null);
  await tap("Back to home");
  expect(textOf("dialog")).toContain("take 2,000 chips back to your wallet");
  await tap("Leave");
  const command = FakeSocket.last.sent.find(({ type }) => type === "leave");
  expect(route.value.page).toBe("t");
  await update(null, { seats: [BOT] }, command?.id);
  expect(route.value.page).toBe("");
});

test("a player whose server does not answer can still go, and a spectator is not asked", async () => {
  await update(MY_TURN);
  await receive({ type: "paused" });
  await tap("Menu", "Leave the table");
  expect(textOf("dialog")).toContain("cannot give up your seat yet");
  await tap("Keep my seat");
  expect(route.value.page).toBe("");

  forceGo(links.table(INFO.id));
  await update(null, { seats: [BOT] });
  await tap("Back to home");
  expect(route.value.page).toBe("");
});

test("on a phone, a link that would open another tab asks first too", async () => {
  await update(MY_TURN, { seats: [AN, BOT, BINH] });
  await tap("Lê Bình", "Options for Lê Bình", "See profile");
  expect(textOf("dialog")).toContain("This game still counts");
  await tap("Keep my seat");
  expect(route.value).toEqual({ page: "p", subject: "2" });
});

test("rules that change in a game are shown as those of the next one", async () => {
  const changed = { settings: { ...SETTINGS, rules: { sam: 70 } } };
  await update(WAITING, changed);
  expect(textOf("h1")).not.toContain("House rules");
  await tap("Menu");
  expect(textOf(".table-rules")).toMatch(/^This game\D*From the next game.*70/);
  await tap("How to play");
  await vi.waitFor(() => expect(textOf("article")).toBe("{}"), 5000);
  await update(null, changed);
  expect(textOf("article")).toBe('{"sam":70}');
  expect(textOf("h1")).toContain("House rules");
  expect(textOf("dialog")).not.toContain("From the next game");
  expect(textOf("dialog .rule-differences")).toContain("70");
});

test("a table's name leads its top bar and the tab's title, behind the call to a turn", async () => {
  const named = (name: string) => ({ settings: { ...SETTINGS, name, rules: { sam: 5 } } });
  await update(null, named("Tết $& <b>"));
  expect(textOf("h1")).toBe("Tết $& <b> samloc · Stake 10 · Village rules");
  await update(MY_TURN, named("Mùng hai"));
  expect(document.title).toBe("• Your turn · Mùng hai · Chiếu Bài");
  await update(MY_TURN, named(""));
  expect(document.title).toBe("• Your turn · Chiếu Bài");
  await update(WAITING, named("Mùng ba"));
  expect(document.title).toBe("Mùng ba · Chiếu Bài");
  render(null, page);
  await drawn();
  expect(document.title).toBe("Chiếu Bài");
});

test("a removed spectator is told, and can neither chat nor sit", async () => {
  await update(null, { host: 2, seats: [BINH, BOT] });
  expect(find(".chat input")).not.toBeNull();
  await tap("Take a seat");
  await update(null, { host: 2, seats: [BINH, BOT], removed: [1] });
  expect(page.querySelectorAll("dialog")).toHaveLength(1);
  expect(textOf("dialog")).toContain("The host has removed you");
  expect(textOf("dialog")).not.toContain("wallet");
  await tap("Close");
  expect(find(".chat input")).toBeNull();
  expect(textOf(".chat")).toContain("you cannot chat here");
  expect(control("Take a seat") ?? control("Sit here")).toBeUndefined();
});

test("the host removes a spectator from their line, whose reaction is a drawing", async () => {
  await update(null);
  await hear({ phrase: "clap" });
  expect(find(".chat-line svg[aria-label=Applause]")).not.toBeNull();
  expect(page.textContent).not.toMatch(/\p{Extended_Pictographic}/u);
  await tap("Options for this message", "Remove from table", "Remove from table");
  expect(FakeSocket.last.sent.at(-1)).toMatchObject({ type: "remove_player", player: 9 });
});

test("the chat opens beside the mat for company, but not during a game or once put away", async () => {
  await update(MY_TURN);
  expect(find("aside")).toBeNull();
  const withBinh = { seats: [AN, BOT, BINH] };
  await update(MY_TURN, withBinh);
  await hear({ player: 2, name: "Lê Bình", text: "Chào anh" });
  expect(find("aside")).toBeNull();
  expect(control("Chat, 1 unread")).toBeDefined();
  await update(null, withBinh);
  expect(textOf("aside .name-given")).toBe("Bình");
  await tap("Hide the chat");
  await update(null, withBinh);
  expect(find("aside")).toBeNull();
  await tap("Chat");
  expect(textOf("aside")).toContain("Chào anh");
});

const SOLO = { solo: { player: 1, has_clock: false, is_paused: false } };

test("the menu switches a solo game's clock, and the next table starts the same way", async () => {
  await update(MY_TURN, SOLO);
  expect(sentOf("own_pace")).toEqual([]);
  await tap("Menu");
  await flip("Use the clock");
  await update(MY_TURN, { solo: { ...SOLO.solo, player: 2 } }, 1);
  await update(MY_TURN, SOLO);
  await update(MY_TURN, SOLO);
  await update(MY_TURN, { solo: { ...SOLO.solo, has_clock: true } });
  await flip("Use the clock");
  expect(sentOf("own_pace")).toMatchObject([{ clock: true }, { clock: true }, { clock: false }]);
});

test("a seated player's page says whether it is hidden, on every connection", async () => {
  await update(WAITING, { seats: [AN, BINH] });
  setHidden(true);
  expect(sentOf("visibility")).toEqual([
    { type: "visibility", is_hidden: false, pings: true },
    { type: "visibility", is_hidden: true, pings: true },
  ]);
  FakeSocket.last.onclose?.();
  await vi.advanceTimersByTimeAsync(300);
  FakeSocket.last.onopen?.();
  await update(WAITING, SOLO);
  setHidden(false);
  expect(sentOf("visibility")).toMatchObject([{ is_hidden: true }, { is_hidden: false }]);
});

test("a page that hears much and says nothing still pings", async () => {
  await update(WAITING, { seats: [AN, BINH] });
  for (let second = 0; second < 4; second++) {
    await vi.advanceTimersByTimeAsync(1000);
    await receive({ type: "chat", lines: [], is_history: false });
  }
  expect(sentOf("ping")).toHaveLength(1);
});

test("a game that waits says for whom, and offers to play on after a minute", async () => {
  const wait = { awaited: [2], ms_to_choice: 60_000, ms_to_void: 600_000 };
  await update(WAITING, { seats: [AN, BINH], wait });
  expect(textOf(".wait-notice")).toContain("Waiting for Lê Bình to come back.");
  expect(find(".wait-notice button:disabled")).not.toBeNull();
  for (let second = 0; second < 60; second++) {
    await vi.advanceTimersByTimeAsync(1000);
    FakeSocket.last.onmessage?.({ data: JSON.stringify({ type: "pong", seq: 1 }) });
  }
  expect(textOf(".wait-notice")).toContain("void in 9:00");
  await tap("Play on without them");
  expect(sentOf("play_on")).toHaveLength(1);
  await update(null, { seats: [AN, BINH], deal: null, void_deal: 1 });
  expect([find(".wait-notice"), textOf(".mat-note")]).toEqual([
    null,
    "The last game was void, since people were missing. Nobody lost chips.",
  ]);
  // The tab's notes of a deal go by its number.
  expect(sessionStorage.getItem("chieubai.deals")).toContain("K7M2XP/2");
});

test("a solo game is left without a question, until somebody sits down", async () => {
  await update(MY_TURN, SOLO);
  await update(MY_TURN, { seats: [AN, BOT, BINH] });
  expect(page.textContent).toContain("turns are timed");
  await tap("Back to home");
  expect(textOf("dialog")).toContain("the game goes on");
  await tap("Stay");
  await update(MY_TURN, SOLO);
  await tap("Back to home");
  expect([find("dialog"), location.hash]).toEqual([null, links.home]);
});

test("a solo game that nobody touches lets the screen go dark", async () => {
  const release = vi.fn();
  const wakeLock = { request: async () => ({ release }) };
  vi.stubGlobal("navigator", { userAgent: "", wakeLock });
  await update(MY_TURN, SOLO);
  await vi.advanceTimersByTimeAsync(4 * 60_000);
  expect(release).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(61_000);
  expect(release).toHaveBeenCalled();
});

test("a line that is said with no connection shows as waiting, and arrives once", async () => {
  await update(WAITING, { seats: [AN, BINH] });
  await loseConnection();
  await tap("Hello", "Hello");
  expect(textOf(".chat-lines")).toMatch(/^Hello[^H]*Not sent yet/);
  FakeSocket.last.sent = [];
  FakeSocket.last.onopen?.();
  const [{ id, key }] = sentOf("say") as unknown as [{ id: number; key: string }];
  await update(WAITING, { seats: [AN, BINH] });
  await hear({ id: `1-${key}`, player: 1, phrase: "hello" });
  expect([page.querySelectorAll(".chat-line").length, find("[data-unsent]")]).toEqual([1, null]);
  await update(WAITING, { seats: [AN, BINH] }, id);
  expect(textOf(".chat-lines")).not.toContain("Not sent yet");
});

test("a report quotes its line, and a refusal speaks of the line", async () => {
  await update(WAITING, { seats: [AN, BINH] });
  const quote = { at: 5, player: 9, text: "rude", phrase: null, seal: "abc" };
  await hear(quote);
  await tap("Options for this message", "Report");
  expect(sentOf("report")).toMatchObject([{ line: "L1", quote }]);
  await receive({ type: "refused", id: sentOf("report")[0]?.id, code: "not_found" });
  expect(textOf(".toast")).toContain("too old to report");
});

test.each([
  [0, 1, ""],
  [1, 0, "A game was played while you were cut off"],
])("after %i games unseen, chips are asked for again %i times", async (games, times, words) => {
  await vi.advanceTimersByTimeAsync(5000);
  const table = new TableClient(INFO.id);
  await update(null, { totals: [{ player: 1, games: 0 }] });
  table.send({ type: "rebuy", to: 2000 });
  await loseConnection();
  FakeSocket.last.onopen?.();
  await update(null, { totals: [{ player: 1, games }] });
  expect(sentOf("rebuy")).toHaveLength(times);
  expect(textOf(".toast")).toContain(words);
  table.close();
});

test("a table that a moderator closes says so, and where the chips went", async () => {
  await update(WAITING, { seats: [AN, BINH] });
  const refund = { chips: 2000, is_closed_by_moderator: false };
  vi.stubGlobal("fetch", async (address: string) =>
    Response.json(address === `api/me/refunds/${INFO.id}` ? refund : { events: [] }),
  );
  await receive({ type: "closed", code: "no_such_table" });
  await drawn();
  expect(textOf(".notice p")).toBe(
    "This table has closed. Your 2,000 chips went back to your wallet.",
  );
  refund.is_closed_by_moderator = true;
  await vi.advanceTimersByTimeAsync(2000);
  expect(textOf(".notice p")).toMatch(/^A moderator has closed this table.*Your 2,000 chips/);
});
