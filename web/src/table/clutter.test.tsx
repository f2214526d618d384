// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, beforeEach, expect, test } from "vitest";
import { isLargeMode } from "../lib/preferences";
import {
  AN,
  BINH,
  BOT,
  control,
  openPage,
  page,
  seatOf,
  tap,
  textOf,
  update,
  WAITING,
} from "./fakePage.test.support";

const HUONG = seatOf(1, "Nguyễn Thị Thu Hường", 3);
const SOLO = { player: 1, has_clock: false, is_paused: false };
const WATCHING = { ...WAITING, seat: null };

const ready = (seat: object) => ({ ...seat, is_ready: true });

beforeEach(() => openPage());
afterEach(() => render(null, page));

test.each([
  ["an empty seat", null, {}, ["dock"]],
  ["an empty seat, to a player", WAITING, {}, ["bar"]],
  ["an empty seat, to somebody who is not dealt in", WATCHING, {}, ["dock"]],
  ["a bot's seat", null, { seats: [AN, BOT, BINH] }, ["dock"]],
  ["a full table", null, { seats: [AN, HUONG, BINH] }, []],
  ["a full table, to a player", WAITING, { seats: [AN, HUONG, BINH] }, []],
  ["an empty seat in a solo game", null, { solo: SOLO }, ["dock"]],
  ["a solo game", null, { solo: SOLO, seats: [AN, BOT, seatOf(2, "Tí", null)] }, []],
])("Invite is in view once at most, and always in the menu: %s", async (_, view, table, places) => {
  await update(view, table);
  const invites = [...page.querySelectorAll("button")].filter((button) =>
    (button.getAttribute("aria-label") ?? button.textContent).includes("Invite"),
  );
  expect(invites.map((button) => (button.closest(".top-bar") ? "bar" : "dock"))).toEqual(places);
  await tap("Menu");
  expect(control("Invite")).toBeDefined();
});

test.each([
  [[AN, HUONG, BINH], "Dealing in 20 s"],
  [[AN, HUONG, ready(BINH)], "Dealing in 20 s"],
  [[ready(AN), HUONG, BINH], "Waiting for Hường and Lê Bình · 20\u00a0s"],
  [[ready(AN), BOT, BINH], "Waiting for Lê Bình · 20\u00a0s"],
  [[ready(AN), HUONG, { ...BINH, presence: "sitting_out" }], "Waiting for Hường · 20\u00a0s"],
  [[AN, ready(HUONG), ready(BINH)], "Waiting only for you · 20\u00a0s"],
])("the countdown says for whom the table waits: %#", async (seats, words) => {
  await update(null, { seats });
  expect(textOf(".mat-dock [role=timer]")).toBe(words);
});

test("the question of sâm names those who have not answered", async () => {
  const players = [AN, HUONG, BINH];
  const deal = { id: "D1", number: 1, players, settings: { rules: {} } };
  const view = { ...WAITING, phase: "window", counts: [10, 10, 10], to_act: [1, 2] };
  await update(view, { seats: players, deal });
  expect(textOf(".dock-prompt")).toBe("Waiting for Hường and Lê Bình…");
});

test("one tap in the bar switches the large mode", async () => {
  await update(WAITING);
  for (const isOn of [true, false]) {
    await tap("Large mode");
    expect(isLargeMode.value).toBe(isOn);
    expect(control("Large mode")?.getAttribute("aria-pressed")).toBe(String(isOn));
  }
});
