import { describe, expect, test, vi } from "vitest";
import type { ClientMessage, Refused, ServerMessage, TableInfo, Update, View } from "../wire";
import { whenSessionIsInDoubt } from "./api";
import type { SocketListener } from "./ReconnectingSocket";
import { TableConnection } from "./TableConnection";

const SYNC = { type: "sync" };
const COMMITMENT = { root: "", commitments: [], seeds: [] };

/** The connection reads only a view's log and result, so each event here is just a name. */
const viewWith = (log: string[], result: object | null = null) =>
  ({ log, result }) as unknown as View;

const tableWith = (deal: string | null) => ({ deal: deal && { id: deal } }) as TableInfo;

const update = (seq: number, rest: Partial<Update> = {}): Update => ({
  type: "update",
  seq,
  turn: seq,
  clock: null,
  log_start: 0,
  view: null,
  ...rest,
});

const snapshot = (seq: number, log: string[], deal = "D1") =>
  update(seq, { table: tableWith(deal), promise: COMMITMENT, view: viewWith(log) });

const refused = (id: number | null, code: Refused["code"]): Refused => ({
  type: "refused",
  id,
  code,
  message: "",
});

/** A connection that has had the snapshot at `seq` 5. Its socket drops what is sent while cut. */
function connect() {
  const sent: ClientMessage[] = [];
  const listener = { onOpen: vi.fn(), onUpdate: vi.fn(), onChat: vi.fn(), onRefusal: vi.fn() };
  let isOpen = true;
  let events!: SocketListener<ServerMessage>;
  const socket = {
    send: (message: ClientMessage) => void (isOpen && sent.push(message)),
    reopen: vi.fn(),
    close: vi.fn(),
  };
  const table = new TableConnection((given) => {
    events = given;
    return socket;
  }, listener);
  const server = {
    send: (message: ServerMessage) => events.onMessage(message),
    takeMessages: () => sent.splice(0),
    cut() {
      isOpen = false;
      events.onLost();
    },
    restore() {
      isOpen = true;
      events.onOpen();
    },
  };
  server.restore();
  server.send(snapshot(5, ["a", "b"]));
  return { table, server, listener, socket };
}

describe("updates", () => {
  test("the next one adds its events to the log", () => {
    const { table, server, listener } = connect();
    server.send(update(6, { log_start: 2, view: viewWith(["c"]) }));
    expect(table.view.value?.log).toEqual(["a", "b", "c"]);
    expect(table.turn.value).toBe(6);
    expect(listener.onUpdate.mock.lastCall?.[0].view.log).toEqual(["a", "b", "c"]);
    expect(server.takeMessages()).toEqual([]);
  });

  test("events that come twice are in the log once", () => {
    const { table, server } = connect();
    server.send(update(5, { log_start: 1, view: viewWith(["b", "c"]) }));
    expect(table.view.value?.log).toEqual(["a", "b", "c"]);
  });

  test("a new deal starts a new log", () => {
    const { table, server } = connect();
    server.send(snapshot(6, ["x"], "D2"));
    expect(table.view.value?.log).toEqual(["x"]);
  });

  test.each([
    ["after a gap", update(7, { log_start: 3, view: viewWith(["d"]) })],
    ["from the past", update(4, { view: viewWith(["a"]) })],
    ["after a gap, with the table but no commitment", update(7, { table: tableWith("D1") })],
    ["of a deal whose commitment was missed", update(6, { table: tableWith("D2") })],
  ])("one %s is not shown, and a snapshot is asked for", (_, unusable) => {
    const { table, server, listener, socket } = connect();
    server.send(unusable);
    expect(server.takeMessages()).toEqual([SYNC]);
    expect(table.view.value?.log).toEqual(["a", "b"]);
    expect(table.info.value?.deal?.id).toBe("D1");
    expect(listener.onUpdate).toHaveBeenCalledOnce();

    server.send(snapshot(7, ["a", "b", "c", "d"]));
    server.send(update(8, { log_start: 4, view: viewWith(["e"]) }));
    expect(table.view.value?.log).toEqual(["a", "b", "c", "d", "e"]);
    expect(server.takeMessages()).toEqual([]);
    expect(socket.reopen).not.toHaveBeenCalled();
  });

  test("a table with no deal needs no commitment to be a snapshot", () => {
    const { table, server } = connect();
    server.send(update(9, { table: tableWith(null) }));
    expect([table.view.value, table.info.value?.deal]).toEqual([null, null]);
    expect(server.takeMessages()).toEqual([]);
  });

  test("a pong shows that the last one was lost", () => {
    const { server } = connect();
    server.send({ type: "pong", seq: 5 });
    expect(server.takeMessages()).toEqual([]);
    server.send({ type: "pong", seq: 6 });
    expect(server.takeMessages()).toEqual([SYNC]);
  });

  test("a pause stops the clock until the next one", () => {
    const { table, server } = connect();
    server.send(update(6, { clock: { ms_left: 4000, ms_total: 30_000 } }));
    expect(table.clock.value?.endsAt).toBeCloseTo(performance.now() + 4000, -3);
    server.send({ type: "paused" });
    expect([table.status.value, table.clock.value]).toEqual(["paused", null]);
    server.send(update(7));
    expect(table.status.value).toBe("live");
  });
});

describe("commands", () => {
  test("a move names its turn, and is done when acknowledged", async () => {
    const { table, server } = connect();
    const played = table.play("pass");
    expect(server.takeMessages()).toEqual([{ type: "move", id: 1, turn: 5, move: "pass" }]);
    server.send(update(6, { ack: 1 }));
    expect(await played).toBe(true);
  });

  test("an acknowledgement counts even in an update that cannot be shown", async () => {
    const { table, server } = connect();
    const played = table.play("pass");
    server.send(update(9, { ack: 1 }));
    expect(await played).toBe(true);
  });

  test("a refusal answers its own command, and is reported", async () => {
    const { table, server, listener } = connect();
    const answers = Promise.all([table.send({ type: "ready" }), table.play("pass")]);
    server.send(refused(2, "too_late"));
    server.send(update(6, { ack: 1 }));
    server.send(refused(null, "too_fast"));
    expect(await answers).toEqual([true, false]);
    expect(listener.onRefusal.mock.calls).toEqual([
      ["too_late", "move"],
      ["too_fast", undefined],
    ]);
  });

  test("a second tap shares the first one's answer, unless another command came between", async () => {
    const { table, server } = connect();
    const taps = [table.send({ type: "sit_out" }), table.send({ type: "sit_out" })];
    table.send({ type: "back" });
    table.send({ type: "sit_out" });
    expect(server.takeMessages().map(({ type }) => type)).toEqual(["sit_out", "back", "sit_out"]);
    server.send(update(6, { ack: 1 }));
    expect(await Promise.all(taps)).toEqual([true, true]);
  });

  test("a hint is returned, and its refusal is thrown without being reported", async () => {
    const { table, server, listener } = connect();
    const [first, second] = [table.advise(4), table.advise(5)];
    const hint = { move: { verb: "pass" } };
    server.send(refused(1, "coach_not_ready"));
    server.send({ type: "advice", id: 2, turn: 5, hint });
    await expect(first).rejects.toMatchObject({ code: "coach_not_ready" });
    expect(await second).toEqual(hint);
    expect(listener.onRefusal).not.toHaveBeenCalled();
  });
});

describe("a lost connection", () => {
  test("only unanswered commands are sent again, in order and for their own turn", () => {
    const { table, server } = connect();
    table.send({ type: "ready" });
    table.play("pass");
    table.notify({ type: "seed", root: "r", seed: "s" });
    server.send(update(6, { ack: 1 }));
    server.cut();
    table.send({ type: "sit_out" });
    server.takeMessages();

    server.restore();
    expect(server.takeMessages()).toEqual([
      { type: "move", id: 2, turn: 5, move: "pass" },
      { type: "sit_out", id: 3 },
    ]);
  });

  test("the table is live again only with its snapshot", () => {
    const { table, server, listener } = connect();
    server.cut();
    server.restore();
    expect(listener.onOpen).toHaveBeenCalledTimes(2);
    expect(table.status.value).toBe("reconnecting");
    server.send(snapshot(20, ["z"]));
    expect([table.status.value, table.view.value?.log]).toEqual(["live", ["z"]]);
  });

  test.each([
    ["too_late", []],
    ["illegal_move", [["illegal_move", "move"]]],
  ] as const)("a resent move that is refused as %s reports %j", async (code, reported) => {
    const { table, server, listener } = connect();
    const played = table.play("pass");
    server.cut();
    server.restore();
    server.send(refused(1, code));
    expect(await played).toBe(false);
    expect(listener.onRefusal.mock.calls).toEqual(reported);
  });

  test("the chat learns that it may have missed lines", () => {
    const { server, listener } = connect();
    server.send({ type: "chat", lines: [], is_history: true });
    server.cut();
    server.restore();
    server.send({ type: "chat", lines: [], is_history: true });
    expect(listener.onChat.mock.calls.map(([, wasCutOff]) => wasCutOff)).toEqual([false, true]);
  });

  test("the page learns of everything that may mean that its session has ended", () => {
    const { server, listener } = connect();
    const checkSession = vi.fn();
    whenSessionIsInDoubt(checkSession);
    server.cut();
    server.restore();
    server.send(refused(null, "not_signed_in"));
    server.send({ type: "closed", code: "banned" });
    expect(listener.onOpen.mock.calls).toEqual([[false], [true]]);
    expect(checkSession).toHaveBeenCalledTimes(2);
  });

  test("a closed table fails every command, and is never reopened", async () => {
    const { table, server, socket } = connect();
    const waiting = table.play("pass");
    server.send({ type: "closed", code: "no_such_table" });
    server.takeMessages();
    expect([await waiting, await table.send({ type: "ready" })]).toEqual([false, false]);
    table.reopen();
    expect(table.closedBecause.value).toBe("no_such_table");
    expect(server.takeMessages()).toEqual([]);
    expect(socket.close).toHaveBeenCalledOnce();
    expect(socket.reopen).not.toHaveBeenCalled();
  });
});
