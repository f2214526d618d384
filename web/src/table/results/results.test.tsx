// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { route } from "../../lib/router";
import { me } from "../../session";
import type { Me } from "../../wire";
import {
  AN,
  BOT,
  control,
  drawn,
  find,
  INFO,
  MY_TURN,
  openPage,
  page,
  sentOf,
  tap,
  textOf,
  update,
  WAITING,
} from "../fakePage.test.support";

const PAYMENT = { payer: 0, payee: 1, chips: 10, owed: 10, reason: "cards_left", count: 1 };
const RESULT = { winner: 1, net: [-10, 10], fee: 0, payments: [{ ...PAYMENT, for_seat: null }] };
const ENDED = { ...WAITING, to_act: [], shown: [["3h"], []], result: RESULT };
const AFTER = { last_game: "D1" };
const NEXT = { ...AFTER, deal: { ...INFO.deal, id: "D2", number: 2 } };
/** The fake table's clock runs for so long. */
const INTERVAL_MS = 20_000;

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const scroll = () => find(".result-body")?.dispatchEvent(new Event("scroll"));

/** The history answers with what a spectator saw. Returns the games that it was asked for. */
function stubHistory(): string[] {
  const asked: string[] = [];
  const replay = { players: [AN, BOT], steps: [{ view: { ...ENDED, seat: null } }] };
  vi.stubGlobal("fetch", (address: string) => {
    if (!address.startsWith("api/games/")) return new Promise(() => {});
    asked.push(address);
    return Promise.resolve(Response.json(replay));
  });
  return asked;
}

beforeEach(() => openPage());
afterEach(() => render(null, page));

describe("the last game", () => {
  test("opens over the next one without the network, and the turn leads back", async () => {
    await update(WAITING);
    await tap("Menu");
    expect(control("Last game")).toBeUndefined();
    await update(ENDED, AFTER);
    await update(MY_TURN, NEXT);
    await tap("Last game");
    expect(textOf("dialog .result-body")).toMatch(/^You lose 10 chips.*1 card left/);
    await tap("Your turn");
    expect([find("dialog"), route.value.page, sentOf("leave")]).toEqual([null, "t", []]);
  });

  test("comes from the history for a page that did not see it", async () => {
    const asked = stubHistory();
    await update(WAITING, NEXT);
    await tap("Menu", "Last game");
    await vi.waitFor(() => expect(textOf("dialog .result-body")).toContain("1 card left"));
    expect(asked).toEqual(["api/games/D1"]);
  });

  test("is not shown from memory to somebody else who signs in", async () => {
    const asked = stubHistory();
    await update(ENDED, AFTER);
    me.value = { id: 7 } as Me;
    await drawn();
    await update({ ...WAITING, seat: null }, NEXT);
    await tap("Menu", "Last game");
    await vi.waitFor(() => expect(textOf("dialog .result-body h2")).toBe("Result"));
    expect(asked).toHaveLength(1);
  });

  test("takes in a card that is shown later, and does not give way to a later game", async () => {
    await update(ENDED, AFTER);
    await tap("Menu", "Last game");
    await update({ ...ENDED, shown: [["3h"], ["Kd"]] }, AFTER);
    expect(find("dialog [data-card=Kd]")).not.toBeNull();
    await update({ ...ENDED, result: { ...RESULT, net: [-90, 90] } }, { ...NEXT, last_game: "D2" });
    expect(textOf("dialog .result-body h2")).toBe("You lose 10 chips");
  });
});

describe("when the next deal takes the result away", () => {
  test("it stays open for somebody who is reading it", async () => {
    await update(ENDED, AFTER);
    await wait(INTERVAL_MS);
    scroll();
    await update(MY_TURN, NEXT);
    expect(textOf("dialog")).toMatch(/The next game has been dealt.*You lose 10 chips.*Your turn/);
  });

  test("the bar keeps it one tap away for a while", async () => {
    await update(ENDED, AFTER);
    await wait(INTERVAL_MS / 2);
    scroll();
    await wait(INTERVAL_MS / 2);
    await update(WAITING, NEXT);
    expect([find("dialog"), textOf(".top-last-game")]).toEqual([null, "Last game −10"]);
    await tap("Last game");
    expect(textOf("dialog")).toContain("You lose 10 chips");
    await wait(15_000);
    expect(find(".top-last-game")).toBeNull();
  });

  test.each([
    ["before the others", { ...AFTER, seats: [{ ...AN, is_ready: true }, BOT] }, INTERVAL_MS],
    ["last of all", AFTER, 5000],
  ])("nothing is kept for somebody who asked for the deal %s", async (_, table, ms) => {
    await update(ENDED, table);
    await wait(ms);
    expect(find(".result-sheet")).not.toBeNull();
    scroll();
    await update(WAITING, NEXT);
    expect([find("dialog"), find(".top-last-game")]).toEqual([null, null]);
  });
});
