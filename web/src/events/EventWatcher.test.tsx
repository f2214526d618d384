// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { forceGo, links, useLeaveGuard } from "../lib/router";
import { announce, seating } from "../net/topics.test.support";
import { me } from "../session/session";
import { Toaster } from "../ui/toast";
import type { Me } from "../wire";
import { EventWatcher } from "./EventWatcher";

vi.mock("../net/topics", () => import("../net/topics.test.support"));

const EVENT = { id: "EVENT234", state: "running", status: "playing", settings: { name: "Tết" } };

let event: object;
let requests: number;
let player = 0;

const wait = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

function Game() {
  useLeaveGuard(true, { ask() {}, isStrict: true });
  return null;
}

async function open(link: string, changes: object = {}, isInGame = false) {
  event = { ...EVENT, ...changes };
  forceGo(link);
  render(
    <>
      {isInGame && <Game />}
      <EventWatcher />
      <Toaster />
    </>,
    document.body,
  );
  await wait(1);
}

function seatAt(my_table: string) {
  event = { ...EVENT, my_table };
  announce("me/events");
  return wait(1);
}

beforeEach(() => {
  vi.useFakeTimers();
  requests = 0;
  vi.stubGlobal("fetch", async () => {
    requests += 1;
    return { ok: true, json: async () => ({ events: [event] }) };
  });
  language.value = "en";
  me.value = { id: ++player } as Me;
});

afterEach(() => render(null, document.body));

test.each([
  [links.lobby, { state: "over" }],
  [links.lobby, { status: "withdrawn" }],
  [links.lobby, { status: null }],
  [links.event("event234"), { my_table: "AAAAAA" }],
  [links.television(EVENT.id), { my_table: "AAAAAA" }],
])("at %s, an event with %j is asked about only once", async (link, changes) => {
  await open(link, changes);
  await wait(60);
  expect([requests, location.hash]).toEqual([1, link]);
});

test("a player is taken to each table once, and nothing is asked while they are there", async () => {
  await open(links.history);
  await seatAt("BBBBBB");
  expect(location.hash).toBe(links.table("BBBBBB"));
  requests = 0;
  await wait(60);
  expect(requests).toBe(0);

  forceGo(links.lobby);
  await wait(60);
  expect(location.hash).toBe(links.lobby);
  await seatAt("CCCCCC");
  expect(location.hash).toBe(links.table("CCCCCC"));
});

test("a player who is told their table goes there without asking", async () => {
  await open(links.history);
  requests = 0;
  seating.value = { type: "seated", event: EVENT.id, round: 2, table: "EEEEEE" };
  await wait(1);
  expect([requests, location.hash]).toEqual([0, links.table("EEEEEE")]);

  event = { ...EVENT, id: "UNKNOWN2", my_table: "FFFFFF" };
  seating.value = { type: "seated", event: "UNKNOWN2", round: 1, table: "FFFFFF" };
  await wait(1);
  expect([requests, location.hash]).toEqual([1, links.table("FFFFFF")]);
  seating.value = null;
});

test("in a game elsewhere the table is offered, until the player declines", async () => {
  await open(links.table("FRIEND"), {}, true);
  await seatAt("DDDDDD");
  expect(location.hash).toBe(links.table("FRIEND"));
  expect(document.querySelector("a")?.getAttribute("href")).toBe(links.table("DDDDDD"));
  document.querySelector("button")?.click();
  await wait(60);
  expect(document.querySelector("a")).toBeNull();
});
