import { afterEach, describe, expect, test, vi } from "vitest";
import type { Entry, Objection, Problem, Scores, SheetChange } from "../wire";
import type { Unsent } from "./queue";
import { SheetClient } from "./SheetClient";
import type { SheetStore } from "./storage";

const AN = { id: "an", name: "An", status: "playing" } as const;

/** Entries here differ only in who won. */
const wonBy = (seat: number): Entry => ({ players: ["an", "binh", "chi"], kind: "out", seat });

function cell<Value>(value: Value) {
  return {
    get: () => value,
    set(next: Value) {
      value = next;
    },
  };
}

function memoryStore(): SheetStore {
  const scores = cell<Scores | null>(null);
  return {
    token: cell<string | null>("secret"),
    queue: cell<Unsent[]>([]),
    lastScores: scores.get,
    keepScores: scores.set,
    forgetScores: () => scores.set(null),
  };
}

/** Stands behind `fetch`. It takes each game's change once, unless it is told to object. */
class Server {
  network: "up" | "down" | "losing answers" = "up";
  problem: Problem["code"] | null = null;
  objections: Objection["code"][] = [];
  readonly posted: SheetChange[] = [];
  readonly games = new Map<number, Entry>();
  private readonly taken = new Set<string>();

  fetch = async (_: string, { method, body }: RequestInit) => {
    if (this.network === "down") throw new TypeError("no network");
    if (this.problem) return Response.json({ code: this.problem }, { status: 400 });
    const code = method === "POST" && this.take(JSON.parse(body as string));
    if (this.network === "losing answers") throw new TypeError("no network");
    if (code) return Response.json({ scores: null, objection: { code, game: null } });
    const games = [...this.games].map(([key, entry]) => ({ key, entry, result: {} }));
    const scores = { version: this.taken.size, stake: 1, rules: {}, players: [AN], games };
    return Response.json({ scores, objection: null });
  };

  private take(posted: SheetChange) {
    this.posted.push(posted);
    const objection = this.objections.shift();
    const { id, change } = posted;
    if (objection || this.taken.has(id)) return objection;
    this.taken.add(id);
    if (change.type !== "game") return;
    if (change.entry) this.games.set(change.key, change.entry);
    else this.games.delete(change.key);
  }
}

async function openSheet(network: Server["network"] = "up") {
  const server = new Server();
  vi.stubGlobal("fetch", server.fetch);
  const store = memoryStore();
  const sheet = new SheetClient("id", store);
  await sheet.sync();
  server.network = network;
  /** Lets what is under way fail, and then brings the network back. */
  async function reconnect() {
    await sheet.sync();
    server.network = "up";
    await sheet.sync();
  }
  return { server, store, sheet, reconnect };
}

const winners = (sheet: SheetClient) => sheet.games.map(({ entry }) => entry.seat);
const keyAt = (sheet: SheetClient, index: number) => sheet.games[index]?.key ?? Number.NaN;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe("with no connection", () => {
  test("changes show at once, games without a result", async () => {
    const { sheet } = await openSheet("down");
    sheet.addGame(wonBy(1));
    sheet.setPlayer({ ...AN, name: "Ân" });
    sheet.setTerms({ stake: 5, rules: {} });
    await sheet.sync();
    expect(sheet.failure.value).toBe("unreachable");
    expect(sheet.games).toEqual([{ key: expect.any(Number), entry: wonBy(1) }]);
    expect([sheet.nameOf("an"), sheet.terms.stake]).toEqual(["Ân", 5]);
    expect(sheet.pending).toHaveLength(3);
  });

  test("games outlast a reload, and arrive in order", async () => {
    const { server, store, sheet } = await openSheet("down");
    for (const seat of [2, 0, 1]) sheet.addGame(wonBy(seat));
    await sheet.sync();

    const reloaded = new SheetClient("id", store);
    expect([winners(reloaded), reloaded.nameOf("an")]).toEqual([[2, 0, 1], "An"]);
    server.network = "up";
    await reloaded.sync();
    expect(server.posted).toMatchObject([
      { token: "secret", change: { entry: wonBy(2), after: 0 } },
      { change: { entry: wonBy(0), after: keyAt(reloaded, 0) } },
      { change: { entry: wonBy(1), after: keyAt(reloaded, 1) } },
    ]);
    expect([reloaded.pending, reloaded.failure.value]).toEqual([[], null]);
  });

  test("a change whose answer is lost goes again under the same id", async () => {
    const { server, sheet, reconnect } = await openSheet("losing answers");
    sheet.addGame(wonBy(1));
    await reconnect();
    expect(server.posted.length).toBeGreaterThan(1);
    expect(new Set(server.posted.map(({ id }) => id)).size).toBe(1);
    expect([winners(sheet), sheet.pending]).toEqual([[1], []]);
  });

  test("a game goes last even when the phone's clock is put back", async () => {
    const { sheet } = await openSheet("down");
    sheet.addGame(wonBy(2));
    vi.spyOn(Date, "now").mockReturnValue(0);
    sheet.addGame(wonBy(0));
    await sheet.sync();
    expect(winners(sheet)).toEqual([2, 0]);
  });

  test("deleting the sheet fails, and is not queued", async () => {
    const { sheet } = await openSheet("down");
    await expect(sheet.delete()).rejects.toMatchObject({ code: "unreachable" });
    expect([sheet.isKeeper, sheet.pending]).toEqual([true, []]);
  });
});

describe("a refused change", () => {
  test("waits for the keeper, and holds nothing else up", async () => {
    const { server, sheet } = await openSheet();
    server.objections = ["too_many_twos"];
    sheet.addGame(wonBy(0));
    sheet.addGame(wonBy(1));
    await sheet.sync();
    expect(winners(sheet)).toEqual([1]);
    expect(sheet.refused).toMatchObject([{ refusal: "too_many_twos" }]);
    expect(server.posted).toHaveLength(2);

    sheet.drop(sheet.refused[0]?.id ?? "");
    expect(sheet.refused).toEqual([]);
  });

  test("keeps its place when it is fixed", async () => {
    const { server, sheet } = await openSheet();
    server.objections = ["too_many_twos"];
    sheet.addGame(wonBy(0));
    const key = keyAt(sheet, 0);
    sheet.addGame(wonBy(1));
    await sheet.sync();
    sheet.setGame(key, wonBy(2));
    await sheet.sync();
    expect([winners(sheet), sheet.refused]).toEqual([[2, 1], []]);
  });

  test("gives way to a correction that was already waiting", async () => {
    const { server, sheet, reconnect } = await openSheet("down");
    sheet.addGame(wonBy(0));
    sheet.setGame(keyAt(sheet, 0), wonBy(1));
    sheet.setGame(keyAt(sheet, 0), wonBy(2));
    server.objections = ["too_many_twos"];
    await reconnect();
    expect(server.posted.map(({ change }) => change.was)).toEqual([undefined, undefined, wonBy(1)]);
    expect([winners(sheet), sheet.refused]).toEqual([[2], []]);
  });

  test("cannot be undone", async () => {
    const { server, sheet } = await openSheet();
    server.objections = ["no_instant_win"];
    sheet.setTerms({ stake: 5, rules: {} });
    expect(sheet.undoings.value).toHaveLength(1);
    await sheet.sync();
    expect([sheet.undoings.value, sheet.terms.stake]).toEqual([[], 1]);
  });

  test.each([
    ["bad_request", 0, 1],
    ["forbidden", 0, 1],
    ["too_fast", 1, 0],
    ["unavailable", 1, 0],
  ] as const)("%s leaves %i pending and %i refused", async (problem, pending, refused) => {
    const { server, sheet } = await openSheet();
    server.problem = problem;
    sheet.addGame(wonBy(0));
    await sheet.sync();
    expect([sheet.pending.length, sheet.refused.length]).toEqual([pending, refused]);
  });
});

describe("with another keeper", () => {
  test("games entered on top of a doubtful one share its doubt", async () => {
    const { server, sheet, reconnect } = await openSheet("down");
    sheet.addGame(wonBy(0));
    sheet.addGame(wonBy(1));
    server.games.set(7, wonBy(0));
    server.objections = ["entered_elsewhere", "entered_elsewhere"];
    await reconnect();
    expect(server.posted).toMatchObject([{ change: { after: 0 } }, { change: { after: 0 } }]);
    expect(sheet.games.map(({ key }) => key)).toEqual([7]);

    const [same, other] = sheet.refused as [Unsent, Unsent];
    sheet.drop(same.id);
    sheet.insist(other.change);
    await sheet.sync();
    expect(server.posted.at(-1)?.change).not.toHaveProperty("after");
    expect([winners(sheet), sheet.refused]).toEqual([[0, 1], []]);
  });

  test("insisting on a correction replaces theirs", async () => {
    const { server, sheet } = await openSheet();
    server.games.set(7, wonBy(0));
    await sheet.sync();
    server.games.set(7, wonBy(1));
    server.objections = ["changed_elsewhere"];
    sheet.setGame(7, wonBy(2));
    await sheet.sync();
    expect(winners(sheet)).toEqual([1]);

    sheet.insist((sheet.refused[0] as Unsent).change);
    await sheet.sync();
    expect(server.posted.map(({ change }) => change.was)).toEqual([wonBy(0), wonBy(1)]);
    expect(winners(sheet)).toEqual([2]);
  });
});

test("removals are undone last first, until another change is made", async () => {
  const { sheet } = await openSheet();
  for (const seat of [0, 1, 2]) sheet.addGame(wonBy(seat));
  for (const game of sheet.games.slice(0, 2)) sheet.removeGame(game);
  sheet.undo();
  expect(winners(sheet)).toEqual([1, 2]);
  expect(sheet.undoings.value).toHaveLength(1);
  sheet.setPlayer({ ...AN, status: "left" });
  sheet.undo();
  await sheet.sync();
  expect(winners(sheet)).toEqual([1, 2]);
});

test("a sheet that the room has lost keeps its token and queue, in case of a backup", async () => {
  const { server, store, sheet } = await openSheet();
  server.problem = "not_found";
  sheet.addGame(wonBy(0));
  await sheet.sync();
  expect([store.lastScores(), sheet.isKeeper, sheet.pending.length]).toEqual([null, true, 1]);

  await sheet.delete();
  expect([sheet.isKeeper, sheet.pending.length]).toEqual([false, 0]);
});
