// @vitest-environment happy-dom

import { afterEach, describe, expect, test, vi } from "vitest";
import { hash } from "../../lib/crypto";
import type { SamLocView, XiToView } from "../../wire";
import { type Dealt, FakeTable, PUPPET_SEED, SALT } from "./fakeTable.test.support";
import type { Fault } from "./notes";

afterEach(() => {
  sessionStorage.clear();
  vi.restoreAllMocks();
});

/** The tab has seen the closed list, and revealed its seed. */
function listed(table = new FakeTable()) {
  table.announce();
  expect(table.revealed).toHaveLength(1);
  return table;
}

describe("cards", () => {
  const rowsOf = ({ view }: Dealt) =>
    (view as XiToView).seats as [XiToView["seats"][number], XiToView["seats"][number]];

  function tradeUpCards(deal: Dealt) {
    const [mine, other] = rowsOf(deal);
    [mine.up, other.up] = [other.up, mine.up];
  }

  function turnUpTheDownCard(deal: Dealt) {
    const [mine] = rowsOf(deal);
    [mine.up, mine.down] = [mine.down, mine.up];
  }

  function holdTheOtherSeatsCard({ view }: Dealt) {
    const { hand, last_played } = view as SamLocView;
    hand.push(...(last_played?.cards ?? []));
  }

  const logMyCardAsTheirs = ({ view, openings }: Dealt) =>
    (view as SamLocView).log.push({ kind: "lead", seat: 1, cards: [openings[0]?.card ?? ""] });

  test.each(["samloc", "xito"] as const)("an honest deal of %s passes", (game) => {
    const table = listed(new FakeTable({ game }));
    const root = table.info.next_root;
    expect(table.deal()).toMatchObject({ mark: "seeded", root, seed: table.revealed[0] });
  });

  test.each([
    [28, "89TJQKA", undefined],
    [52, "23456789TJQKA", undefined],
    [28, "789TJQKA", "wrong_deck"],
    [52, "789TJQKA", "wrong_deck"],
    [28, "2345678", "wrong_deck"],
  ])("under a deck of %i, a deal from %s has the fault %s", (deck, ranks, fault) => {
    // Only opened cards can be checked, and one seed in 819 opens three 8s, which fit both decks.
    vi.spyOn(crypto, "getRandomValues").mockImplementation((zeros) => zeros);
    const result = listed(new FakeTable({ game: "xito", rules: { deck }, ranks })).deal();
    expect([result?.mark, result?.fault]).toEqual([fault ? "failed" : "seeded", fault]);
  });

  test("a player who chooses the up card may show either", () => {
    const result = listed(new FakeTable({ game: "xito" })).deal((deal) => {
      (deal.view as XiToView).rules.choose_upcard = true;
      turnUpTheDownCard(deal);
    });
    expect(result?.mark).toBe("seeded");
  });

  test.each<[string, string, ...Parameters<FakeTable["show"]>]>([
    ["the true one", "seeded", 5],
    ["one that comes with no opening", "failed", 5, () => []],
    ["one that the seat was never dealt", "failed", 7],
    ["one from the stock, opened as the down card", "failed", 20, (it) => [{ ...it, slot: 5 }]],
  ])("if the card shown after the game is %s, the mark is %s", (_, mark, ...shown) => {
    const table = listed(new FakeTable({ game: "xito" }));
    expect(table.deal()?.mark).toBe("seeded");
    expect(table.show(...shown)?.mark).toBe(mark);
  });

  test.each<[string, "samloc" | "xito", Fault, (deal: Dealt) => unknown]>([
    ["a changed commitment", "xito", "other_deck", (it) => it.promise.commitments.fill(SALT, -1)],
    ["traded up cards", "xito", "wrong_card", tradeUpCards],
    ["a down card turned up", "xito", "wrong_card", turnUpTheDownCard],
    ["a withheld opening", "samloc", "wrong_card", (it) => it.openings.pop()],
    ["another seat's card in the hand", "samloc", "wrong_card", holdTheOtherSeatsCard],
    ["another seat's card in the log", "samloc", "wrong_card", logMyCardAsTheirs],
  ])("%s fails a deal of %s as %s", (_, game, fault, tamper) => {
    expect(listed(new FakeTable({ game })).deal(tamper)).toMatchObject({ mark: "failed", fault });
  });
});

describe("a server that has seen the seed", () => {
  const LAST_SEED = "7".repeat(32);
  const addListedSeed = (table: FakeTable) => table.others.push({ seat: 1, seed: LAST_SEED });
  const CHANGES: [string, (table: FakeTable) => unknown][] = [
    ["adds a last seed", addListedSeed],
    ["adds one as a second tab's", (table) => table.others.push({ seat: 0, seed: LAST_SEED })],
    ["replaces its puppet's seed", (table) => table.others.fill({ seat: 1, seed: LAST_SEED })],
    ["strikes its puppet's hash off", (table) => table.others.pop()],
    ["deals a bot in", (table) => table.addBot()],
    ["changes the rules", (table) => Object.assign(table.info.settings, { rules: { sam: 30 } })],
  ];

  test.each(CHANGES)("and %s fails, even after a reload", (_, change) => {
    const table = listed();
    change(table);
    expect(table.deal()).toMatchObject({ mark: "failed", fault: "other_list" });
    expect(table.reload()).toMatchObject({ mark: "failed", fault: "other_list" });
  });

  test.each(CHANGES)("and %s behind a pretended restart gets no second reveal", (_, change) => {
    const table = listed();
    change(table);
    table.reconnect();
    table.announce();
    expect(table.revealed).toHaveLength(1);
    expect(table.deal()).toMatchObject({ mark: "unsure", doubt: "relisted" });
  });

  test("and announces a second list gets no second reveal, and fails", () => {
    const table = listed();
    addListedSeed(table);
    table.announce();
    expect(table.revealed).toHaveLength(1);
    expect(table.deal()?.fault).toBe("other_list");
  });

  test("and uses a seed that it never listed fails", () => {
    const result = listed().deal((it) => it.promise.seeds.push({ seat: 1, seed: LAST_SEED }));
    expect(result?.fault).toBe("false_seed");
  });

  test("and uses the seeds in another order fails", () => {
    expect(listed().deal((it) => it.promise.seeds.reverse())?.fault).toBe("false_seed");
  });

  test("and gives the player another seat's hand fails", () => {
    const result = listed().deal(({ view }) => Object.assign(view, { seat: 1 }));
    expect(result?.fault).toBe("other_list");
  });

  test("and changes the deck fails, also behind a restart", () => {
    const table = listed();
    table.shuffle();
    table.reconnect();
    expect(table.deal()?.fault).toBe("other_deck");
  });

  test("and holds back its puppet's seed is named, and counted in later deals", () => {
    const table = listed();
    table.withheld = PUPPET_SEED;
    expect(table.deal()).toMatchObject({ mark: "unsure", doubt: "unrevealed", late: ["Bình"] });
    table.withheld = undefined;
    table.announce();
    expect(table.deal()).toMatchObject({ mark: "seeded", tally: { deals: 2, seeded: 1 } });
  });

  test("and skips that deal leaves a doubt on the next, however many it skips", () => {
    const table = listed();
    for (let count = 0; count < 60; count++) table.skipDeal();
    table.announce();
    expect(table.deal()).toMatchObject({ mark: "unsure", doubt: "unseen_deal" });
    table.announce();
    expect(table.deal()?.mark).toBe("seeded");
  });
});

describe("before the seed is revealed", () => {
  test("only its hash is sent, and a duplicated tab inherits nothing", () => {
    const table = new FakeTable();
    const before = JSON.stringify([table.sent, { ...sessionStorage }]);
    const [seed = ""] = listed(table).revealed;
    expect(before).toContain(hash(seed));
    expect(before).not.toContain(seed);
  });

  test("a list without the hash gets no reveal", () => {
    const table = new FakeTable();
    table.hash = null;
    table.announce();
    expect([table.revealed, table.deal()?.mark]).toEqual([[], "checked"]);
  });

  test("a hash that the server had and left out fails", () => {
    const table = new FakeTable();
    table.acknowledge();
    table.hash = null;
    expect(table.deal()?.fault).toBe("seed_left_out");
  });

  test("a bot's seed fails", () => {
    const table = new FakeTable();
    table.addBot();
    table.others.push({ seat: 2, seed: SALT });
    expect(listed(table).deal()?.fault).toBe("false_seed");
  });

  test("a deck other than the announced one fails", () => {
    const table = new FakeTable();
    table.shuffle();
    expect(table.deal()?.fault).toBe("other_deck");
  });
});

describe("an honest server is not accused when", () => {
  test("it restarts between the steps, and closes the same list", () => {
    const table = listed();
    table.reconnect();
    table.announce();
    expect(table.deal()?.mark).toBe("seeded");
  });

  test("the page is reloaded between the steps", () => {
    const table = listed();
    table.reload();
    expect(table.deal()?.mark).toBe("seeded");
  });

  test("the reveal comes too late", () => {
    const table = listed();
    table.withheld = table.revealed[0];
    expect(table.deal()).toMatchObject({ mark: "unsure", late: ["An"] });
  });

  test("the tab sleeps through the list", () => {
    const table = new FakeTable();
    table.acknowledge();
    expect(table.deal()?.mark).toBe("checked");
  });

  test("the page is hidden, which takes its hash back until it shows again", () => {
    const table = new FakeTable();
    const hidden = vi.spyOn(document, "hidden", "get");
    table.acknowledge();
    hidden.mockReturnValue(true);
    table.checker.prepare();
    expect([table.hash, table.deal()?.mark]).toEqual([null, "checked"]);
    hidden.mockReturnValue(false);
    table.checker.prepare();
    expect(listed(table).deal()?.mark).toBe("seeded");
  });

  test("a house rule changes the deck", () => {
    const table = new FakeTable();
    table.shuffle();
    table.tell();
    expect(listed(table).deal()?.mark).toBe("seeded");
  });

  test("the game changes, which leaves no last deal", () => {
    const table = listed();
    table.deal();
    table.info.deal = null;
    table.shuffle();
    table.tell();
    table.announce();
    expect(table.deal()).toMatchObject({ mark: "seeded", tally: { deals: 2, seeded: 2 } });
  });

  test("the host swaps seats after the game, and the page is reloaded", () => {
    const table = listed();
    table.deal();
    for (const seat of table.info.seats) seat.position = 1 - seat.position;
    expect(table.reload()?.mark).toBe("seeded");
    table.info.settings.stake = 20;
    expect(table.reload()?.doubt).toBe("relisted");
  });

  test("it still shows a game from before it listed hashes", () => {
    const table = listed();
    table.deal((it) => Object.assign(it.promise, { seed_hashes: undefined }));
    sessionStorage.clear();
    expect(table.reload()?.mark).toBe("checked");
  });
});

describe("alone with bots", () => {
  function askForTheDeal(table = new FakeTable({ isAlone: true })) {
    table.checker.prepare(true);
    table.acknowledge();
    return table;
  }

  test("the seed goes with the request for a deal, and no list is waited for", () => {
    expect(askForTheDeal().deal()?.mark).toBe("seeded");
  });

  test("the seed goes at once to a table that waits for nothing else", () => {
    const table = new FakeTable({ isAlone: true });
    Object.assign(table.info.seats[0] ?? {}, { is_ready: true });
    table.tell({ clock: { ms_left: 0, ms_total: 0 } });
    expect(table.deal()?.mark).toBe("seeded");
  });

  test("a seed added in the player's name shows", () => {
    const table = askForTheDeal();
    table.others.push({ seat: 0, seed: SALT });
    expect(table.deal()).toMatchObject({ mark: "unsure", doubt: "relisted" });
  });

  test("a seed that is left out fails", () => {
    const table = askForTheDeal();
    table.withheld = table.revealed[0];
    expect(table.deal()?.fault).toBe("seed_left_out");
  });

  test("a change that is coming means waiting for the list", () => {
    const table = new FakeTable({ isAlone: true });
    table.info.coming = { settings: null, buy_in: null, placings: [], is_split: false };
    table.tell();
    expect(askForTheDeal(table).revealed).toEqual([]);
  });

  test("a second tab or another person means waiting for the list", () => {
    const twice = new FakeTable({ isAlone: true });
    twice.info.sockets = 2;
    twice.tell();
    expect([askForTheDeal(twice).revealed, askForTheDeal(new FakeTable()).revealed]).toEqual([
      [],
      [],
    ]);
  });
});
