// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { hash } from "../../lib/crypto";
import type { Opening, SamLocView, Seed, TableInfo, Update, View, XiToView } from "../../wire";
import { DealChecker, type Fault } from "./checker";

const SALT = "5".repeat(32);
const DECK = [..."3456789TJQKA2"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const COMMITMENTS = DECK.map((card, position) => hash(`${position}:${card}:${SALT}`));
const ROOT = hash(COMMITMENTS.join(","));

type Deal = Required<Pick<Update, "promise" | "openings">> & { view: View };

/** The deck in dealing order, as docs/fair-deals.md defines it. */
function shuffle(seed: string): string[] {
  const key = hash(`${ROOT},0:${seed}`);
  const rankOf = (card: string) => hash(`${key}:${DECK.indexOf(card)}`);
  return DECK.toSorted((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
}

/** What seat 0 is honestly shown of two seats' cards, and the slots that this opens. */
const GAMES = {
  samloc: (deck: string[]) => ({
    view: { hand: deck.slice(0, 10).sort(), last_played: { seat: 1, cards: [deck[12]] } },
    slots: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12],
  }),
  xito: (deck: string[]) => ({
    view: {
      rules: { choose_upcard: false },
      seats: [
        { down: [deck[0]], up: [deck[1]] },
        { down: ["??"], up: [deck[6]] },
      ],
    },
    slots: [0, 1, 6],
  }),
};

let tables = 0;

/** A person and a bot are dealt a game, which `tamper` may change on its way. */
function check(game: keyof typeof GAMES, tamper: (deal: Deal) => unknown, announced = ROOT) {
  const seeds: Seed[] = [];
  const checker = new DealChecker((seed) => seeds.push(seed));
  const waiting = { id: `T${++tables}`, deal: null, next_root: announced } as TableInfo;
  checker.follow({ view: null } as Update, waiting, true, 0);

  const seed = seeds[0]?.seed ?? "";
  const deck = shuffle(seed);
  const { view, slots } = GAMES[game](deck);
  const deal = {
    view: { ...view, game, seat: 0, log: [] } as unknown as View,
    promise: { root: ROOT, commitments: [...COMMITMENTS], seeds: [{ seat: 0, seed }] },
    openings: slots.map((slot) => ({ slot, card: deck[slot], salt: SALT }) as Opening),
  };
  tamper(deal);
  const players = [{ bot: null }, { bot: "easy" }];
  const dealt = { ...waiting, deal: { id: "D1", number: 1, players } } as TableInfo;
  checker.follow(deal as Update, dealt, true, 0);
  return checker.result.value;
}

const rowsOf = ({ view }: Deal) =>
  (view as XiToView).seats as [XiToView["seats"][number], XiToView["seats"][number]];

function tradeUpCards(deal: Deal) {
  const [mine, other] = rowsOf(deal);
  [mine.up, other.up] = [other.up, mine.up];
}

function turnUpTheDownCard(deal: Deal) {
  const [mine] = rowsOf(deal);
  [mine.up, mine.down] = [mine.down, mine.up];
}

function holdTheOtherSeatsCard({ view }: Deal) {
  const { hand, last_played } = view as SamLocView;
  hand.push(...(last_played?.cards ?? []));
}

const logMyCardAsTheirs = ({ view, openings }: Deal) =>
  (view as SamLocView).log.push({ kind: "lead", seat: 1, cards: [openings[0]?.card ?? ""] });

test.each(["samloc", "xito"] as const)("an honest deal of %s passes", (game) => {
  expect(check(game, () => {})).toMatchObject({ mark: "seeded", root: ROOT });
});

test("a player who chooses the up card may show either", () => {
  const result = check("xito", (deal) => {
    (deal.view as XiToView).rules.choose_upcard = true;
    turnUpTheDownCard(deal);
  });
  expect(result?.mark).toBe("seeded");
});

test("a deck other than the announced one fails", () => {
  expect(check("xito", () => {}, "0".repeat(64))?.fault).toBe("other_deck");
});

test.each<[string, keyof typeof GAMES, Fault, (deal: Deal) => unknown]>([
  ["a changed commitment", "xito", "other_deck", (it) => it.promise.commitments.fill(ROOT, -1)],
  ["a bot's seed", "xito", "false_seed", (it) => it.promise.seeds.push({ seat: 1, seed: SALT })],
  ["traded up cards", "xito", "wrong_card", tradeUpCards],
  ["a down card turned up", "xito", "wrong_card", turnUpTheDownCard],
  ["a withheld opening", "samloc", "wrong_card", (it) => it.openings.pop()],
  ["another seat's card in the hand", "samloc", "wrong_card", holdTheOtherSeatsCard],
  ["another seat's card in the log", "samloc", "wrong_card", logMyCardAsTheirs],
])("%s fails a deal of %s as %s", (_, game, fault, tamper) => {
  expect(check(game, tamper)).toMatchObject({ mark: "failed", fault });
});
