/** What the client needs from a game. A game knows views and names, and nothing of a connection. */

import type { ComponentType } from "preact";
import type { EveningMoment, Hint, Move, Payment, Reason, View } from "../wire";
import type { Cue, News, Tension } from "./cues";
import type { HouseRuleWording, Rules, Unit } from "./houseRules";
import type { Lesson } from "./lesson";
import type { RulesText, Terms } from "./rulesPage";
import type { Speech } from "./speech";

/** All that code outside a game's folder may read of its view. */
export interface BaseView extends Pick<View, "seat" | "stake" | "to_act" | "moves" | "result"> {
  game: string;
  log: { kind: string; seat: number; cards?: string[] }[];
  /** The seats that have shown their secret cards since the game ended. */
  shown_by?: number[];
}

type RulesOf<V> = V extends { rules: infer R } ? R : Rules;

/** Indexed by the view's seat numbers. */
export type Names = readonly string[];

export interface GameProps<V extends BaseView> {
  view: V;
  names: Names;
}

export interface CentreProps<V extends BaseView> extends GameProps<V> {
  /** The seat that won the game before. Null if none here did, and missing if that is unknown. */
  lastWinner?: number | null;
}

export interface SeatProps<V extends BaseView> {
  view: V;
  seat: number;
}

export interface ControlsProps<V extends BaseView> extends GameProps<V> {
  /** Makes a move in record notation, through `useMoves`, which tells of a failure. */
  onMove: (move: string) => Promise<unknown>;
  /**
   * Whether the page may make a forced pass, or a move that was chosen ahead. In a "solo" game only
   * bots would see the timing, and they are "held" while the game stands still. Without it, as in a
   * lesson, every move is the player's own.
   */
  autoMoves?: "allowed" | "solo" | "held";
  /** The deal's id at a table, for what should outlast a reload. */
  deal?: string;
  /** A move of the coach's, to be made ready but not made. */
  suggestion?: Move;
}

export interface PaymentWording {
  /** Why the payment was due. */
  describePayment(payment: Payment, names: Names, stake: number): string;
  /** Payments that follow from one another, and so are listed one by one under their name. */
  findSequence?(payments: readonly Payment[]): { name: string; steps: Payment[] } | undefined;
}

/** A pot of a finished game. `payments` are what the other seats put into it. */
export interface WonPot {
  name: string;
  winner: number;
  chips: number;
  /** The hand that won it, if that was shown. */
  wonWith?: string;
  payments: Payment[];
}

/** One of an evening's moments as a headline and a sentence, or nothing for an unknown kind. */
export type MomentWording = (moment: EveningMoment) => [title: string, story: string] | undefined;

/** Where in `seat`'s hand a card was dealt. Undefined if it is unopened, or another seat's. */
export type PlaceOf = (seat: number, card: string) => number | undefined;

export interface GameDescriptor<V extends BaseView> {
  /** The game on the home page: a fan of cards and one line. */
  offer: { cards: string[]; tagline(): string };
  houseRules: HouseRuleWording;
  /** These are `import()` calls, which keep long texts out of the first load. */
  loadRules(): Promise<{ default: (terms: Terms<RulesOf<V>>) => RulesText }>;
  loadLesson?(): Promise<{ default: Lesson }>;
  loadMoments?(): Promise<{ default: MomentWording }>;
  loadSpeech?(): Promise<{ default: Speech<V> }>;

  /** What lies in front of a seat. */
  Holding: ComponentType<SeatProps<V>>;
  /** What lies in the middle of the mat. */
  Centre: ComponentType<CentreProps<V>>;
  /** The viewer's hand and buttons, while they are in a running game. */
  Controls: ComponentType<ControlsProps<V>>;
  /** A seat's row of cards on the result screen, a tag that names them, or both. */
  Shown: ComponentType<SeatProps<V>>;
  stack(view: V, seat: number): number | undefined;
  /** Whether the seat has passed or folded. */
  isOut(view: V, seat: number): boolean;
  /** Whether the seats are asked all at once, and not in turn. */
  isSimultaneous(view: V): boolean;
  ownCards(view: V): readonly string[];
  /** Those of them that the viewer may take face down for now, and squeeze open. */
  downCards?(view: V): readonly string[];
  /** The viewer's cards are in `Controls`, and do not lie at their seat. */
  hasHand?: boolean;
  /** The view with what every seat holds face up. `dealt` are the hands as a record has them. */
  turnUp?(view: V, dealt: readonly (readonly string[])[]): V;
  /** How the news moves and sounds. */
  cues(news: News<V>): Cue[];
  /** What hangs over the seat while the game runs. `Holding` should say it in words too. */
  tension?(view: V, seat: number): Tension | undefined;
  /** Each key that the controls answer to, and what it does. */
  keys(): string[][];

  narration: PaymentWording & {
    /** One entry of `view.log` in words. Its `cards`, if it has any, complete the sentence. */
    describeEvent(event: V["log"][number], view: V, names: Names): string;
    describeEnding(view: V, names: Names): string;
    /** In a game with pots, the result has a line for each, in place of their payments. */
    findPots?(view: V): WonPot[];
    /** A sentence for one of the seats in `shown_by`. */
    describeShown?(view: V, seat: number, names: Names): string;
    /** For an event that comes once for every seat, the phrase that a replay says for them all. */
    describeRound?(event: V["log"][number], view: V): string | undefined;
    /** The kind of event that is described by the ending, and so is not announced as well. */
    endKind?: V["log"][number]["kind"];
  };

  fairDeal: {
    /** How many cards are shuffled. `rules` are a table's, so they lack those that are standard. */
    deckSize(rules: Rules): number;
    /** The deck's first slots go to seat 0, the next as many to seat 1, and so on. */
    slotsPerSeat: number;
    /** Whether each card that the view shows outside its log is where the deal put it. */
    isDealtAsShown(view: V, placeOf: PlaceOf): boolean;
  };

  coach?: {
    /** A move as an order, such as "Raise 40". */
    describeMove(move: Move): string;
    /** What tells `move` from the reason's other move, or nothing for a code without words. */
    describeReason(reason: Reason, move: Move, names: Names): string | undefined;
    /** What players call the stakes that a move wins or loses. */
    stakes: Unit;
    /** Whether a hint for this view comes with chances. */
    hasChances(view: V): boolean;
    describeChances(hint: Hint, view: V): string[];
    /** By the server's codes, the names of the puzzles' themes, and of a profile's rates. */
    puzzleThemes?(): Record<string, string>;
    rates?(): Record<string, string>;
  };
}

export const namesOf = (players: readonly { name: string }[]) => players.map(({ name }) => name);

export const nameAt = (names: Names, seat: number | null | undefined) => names[seat ?? -1] ?? "";
