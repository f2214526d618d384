// A server's side of docs/maintainers/fair-deal-scheme.md, which a test can bend at every step.

import { hash } from "../../lib/crypto";
import type {
  CommitSeed,
  Opening,
  PlayerSeed,
  SeatInfo,
  Seed,
  TableInfo,
  Update,
  View,
  XiToView,
} from "../../wire";
import { DealChecker } from "./checker";

export const SALT = "5".repeat(32);
export const PUPPET_SEED = "6".repeat(32);
const DECK_RANKS = { samloc: "3456789TJQKA2", xito: "789TJQKA" };

export type Dealt = Required<Pick<Update, "promise" | "openings">> & { view: View };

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

const seat = (position: number, name: string, player: number | null) =>
  ({ position, name, player, bot: player ? null : "easy" }) as SeatInfo;

/** An sits with Bình, who may be the operator's puppet, or `isAlone` with a bot. */
export class FakeTable {
  readonly info: TableInfo;
  readonly sent: (CommitSeed | Seed)[] = [];
  /** The seeds of all but the tab under test. */
  readonly others: PlayerSeed[];
  /** The hash that the server holds for the tab. */
  hash: string | null = null;
  withheld: string | undefined;
  checker: DealChecker;

  private deck: string[];
  private lastId = 0;
  private dealt: Dealt | undefined;
  private slots: string[] = [];

  constructor({ game = "samloc", isAlone = false, rules = {}, ranks = "" } = {}) {
    const dealt = [...(ranks || DECK_RANKS[game as keyof typeof DECK_RANKS])];
    this.deck = dealt.flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
    this.others = isAlone ? [] : [{ seat: 1, seed: PUPPET_SEED }];
    this.info = {
      settings: { game, stake: 10, rules },
      seats: [seat(0, "An", 1), seat(1, "Bình", isAlone ? null : 2)],
      sockets: 1,
      deal: null,
      line_up: null,
    } as TableInfo;
    this.shuffle();
    this.checker = this.openPage();
    this.tell();
  }

  get revealed(): string[] {
    return this.sent.flatMap((message) => (message.type === "seed" ? message.seed : []));
  }

  tell(extras: Partial<Update> = {}) {
    const info = structuredClone(this.info);
    const update = { view: null, clock: null, ...this.dealt, ...extras } as Update;
    this.checker.follow(update, info, info.seats[0] ?? null);
    return this.checker.result.value;
  }

  acknowledge(): void {
    this.tell({ ack: ++this.lastId });
  }

  reconnect(): void {
    this.info.line_up = null;
    this.checker.noteNewConnection();
    this.tell();
  }

  reload() {
    this.checker = this.openPage();
    return this.tell();
  }

  addBot(): void {
    this.info.seats.push(seat(2, "Bà Tám", null));
  }

  shuffle(): void {
    this.deck = [...this.deck.slice(1), ...this.deck.slice(0, 1)];
    this.info.next_root = hash(this.commitments().join(","));
  }

  announce(): void {
    this.info.line_up = { players: this.info.seats, seed_hashes: this.hashes() };
    this.tell();
  }

  skipDeal(): void {
    this.moveOn();
    this.tell();
  }

  /** The game is over as soon as it is dealt. `tamper` may change it on its way. */
  deal(tamper: (deal: Dealt) => unknown = () => {}) {
    const root = this.info.next_root;
    const own = this.revealed.filter((seed) => hash(seed) === this.hash).slice(0, 1);
    const seeds = [...own.map((seed) => ({ seat: 0, seed })), ...this.others].filter(
      ({ seed }) => seed !== this.withheld,
    );
    const key = hash([root, ...seeds.map((entry) => `${entry.seat}:${entry.seed}`)].join(","));
    const ranks = new Map(this.deck.map((card, position) => [card, hash(`${key}:${position}`)]));
    const deck = [...ranks].sort(([, a], [, b]) => (a < b ? -1 : 1)).map(([card]) => card);
    this.slots = deck;
    const { game } = this.info.settings;
    const { view, slots } = GAMES[game as keyof typeof GAMES](deck);
    this.dealt = {
      view: { ...view, game, seat: 0, log: [], result: {} } as unknown as View,
      promise: { root, commitments: this.commitments(), seeds, seed_hashes: this.hashes() },
      openings: slots.map((slot) => ({ slot, card: deck[slot], salt: SALT }) as Opening),
    };
    tamper(this.dealt);
    this.moveOn();
    return this.tell();
  }

  /** After a game of Xì tố, Bình's down card is shown as that of `slot`. His own is slot 5. */
  show(slot: number, tamper: (opening: Opening) => Opening[] = (opening) => [opening]) {
    const view = structuredClone(this.dealt?.view) as XiToView;
    const card = this.slots[slot] as string;
    view.seats[1]?.down.fill(card);
    return this.tell({ view, promise: undefined, openings: tamper({ slot, card, salt: SALT }) });
  }

  private moveOn(): void {
    const { deals = 0, seats, settings } = this.info;
    const number = deals + 1;
    this.info.deals = number;
    this.info.deal = { id: `D${number}`, number, players: seats, settings };
    this.info.line_up = null;
    this.shuffle();
  }

  private commitments(): string[] {
    return this.deck.map((card, position) => hash(`${position}:${card}:${SALT}`));
  }

  private hashes() {
    const others = this.others.map((entry) => ({ seat: entry.seat, hash: hash(entry.seed) }));
    return this.hash ? [{ seat: 0, hash: this.hash }, ...others] : others;
  }

  private openPage(): DealChecker {
    const send = (message: CommitSeed | Seed) => {
      this.sent.push(message);
      if (message.type === "commit_seed") this.hash = message.hash;
    };
    return new DealChecker("K7M2XP", { send, lastId: () => this.lastId });
  }
}
