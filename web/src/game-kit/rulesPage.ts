/** The parts that a game's rules are written in. Texts may have `*bold words*`. */

import type { Rules } from "./houseRules";

/** What a text describes: one table, or else the standard rules at some stake. */
export interface Terms<R = Rules> {
  stake: number;
  /** Every rule of the game, and not only those that were changed. */
  rules: R;
  turnSeconds: number;
  isAtTable: boolean;
}

/** Cards are in record notation. `>` between two groups says that the first beats the second. */
export interface Figure {
  name: string;
  cards: string;
  note?: string;
}

export interface Price {
  name: string;
  rule: string;
  example: string;
}

export type Block =
  | string
  | { ladder: string }
  | { figures: Figure[] }
  | { steps: string[] }
  | { points: string[] }
  | { prices: Price[] };

export interface Section {
  title: string;
  blocks: Block[];
}

export interface RulesText {
  aim: string;
  sections: Section[];
}

/** The parts that apply, from a list in which the others are `false`. */
export const applying = <Part>(...parts: (Part | false)[]) =>
  parts.filter((part): part is Part => part !== false);

/** Pairs each picture with its name and note, so that both languages share the cards. */
export function figures<Key extends string>(
  pictures: Record<Key, string>,
  words: Record<NoInfer<Key>, [name: string, note?: string]>,
): Block {
  const keys = Object.keys(pictures) as Key[];
  return {
    figures: keys.map((key) => ({
      cards: pictures[key],
      name: words[key][0],
      note: words[key][1],
    })),
  };
}
