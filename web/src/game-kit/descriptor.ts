import type { ComponentType } from "preact";
import type { Hint, Move, Payment, View } from "../wire";
import type { Cue, News } from "./cues";

/** `names` is indexed by the view's seat numbers. */
export interface GameProps<V extends View> {
  view: V;
  names: readonly string[];
}

export interface SeatProps<V extends View> {
  view: V;
  seat: number;
}

export interface ControlsProps<V extends View> extends GameProps<V> {
  /** Makes a move in record notation, and says whether it was accepted. */
  onMove: (move: string) => Promise<boolean>;
  /** A move of the coach's, to be made ready but not made. */
  suggestion?: Move;
}

export type DescribePayment = (payment: Payment, names: readonly string[]) => string;

/** How one game is drawn and played. It knows views and names, and nothing of a connection. */
export interface GameDescriptor<V extends View> {
  /** What lies in front of a seat. */
  Holding: ComponentType<SeatProps<V>>;
  /** What lies in the middle of the mat. */
  Centre: ComponentType<GameProps<V>>;
  /** The viewer's hand and buttons, while they are in a running game. */
  Controls: ComponentType<ControlsProps<V>>;
  /** A seat's row of cards on the result screen, a tag that names them, or both. */
  Shown: ComponentType<SeatProps<V>>;
  stack(view: V, seat: number): number | undefined;
  /** Whether the seat has passed or folded. */
  isOut(view: V, seat: number): boolean;
  ownCards(view: V): readonly string[];
  /** How the news moves and sounds. */
  cues(news: News<V>): Cue[];
  /** Each key that the controls answer to, and what it does. */
  keys(): string[][];
  describeEnding(view: V, names: readonly string[]): string;
  /** One entry of `view.log` in words. Its `cards`, if it has any, complete the sentence. */
  describeEvent(event: V["log"][number], view: V, names: readonly string[]): string;
  describePayment: DescribePayment;
  /** A move as an order, such as "Raise 40". */
  describeMove(move: Move): string;
  /** Whether a hint for this view comes with chances. */
  hasChances(view: V): boolean;
  describeChances(hint: Hint): string[];
}

export const nameAt = (names: readonly string[], seat: number | null | undefined) =>
  names[seat ?? -1] ?? "";
