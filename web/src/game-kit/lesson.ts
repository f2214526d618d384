/** A lesson's script. The learner has the first of three seats, and moves are in record notation. */

import { isCard } from "../cards";
import type { Practice } from "../wire";

export type Deal = Omit<Practice, "moves">;

/** One thing that the guide says. */
export interface Scene<Line extends string = string> {
  line: Line;
  /** Starts a game; later scenes go on with it. */
  deal?: Deal;
  /** The move to make, with a bet's size left free. Without one, the learner taps "next". */
  ask?: string;
  /** What the other seats do next. */
  replies?: string[];
  /** A selector for what is being spoken of. */
  about?: string;
}

export interface Lesson<Line extends string = string> {
  /** The last scene is spoken over the result. */
  scenes: [Scene<Line> & { deal: Deal }, ...Scene<Line>[]];
  lines: () => Record<Line, string>;
  /** The words on the button for each verb. */
  buttons: () => Record<string, string>;
}

export function readMove(move: string) {
  const [verb = "", ...rest] = move.split(" ");
  return { verb, cards: rest.filter(isCard).sort() };
}

export const isAsked = (move: string, ask: string) =>
  JSON.stringify(readMove(move)) === JSON.stringify(readMove(ask));
