import type { Suit } from "../../cards/notation";
import type { XiToRules } from "../../wire";

/** From the lowest. */
export const SUITS: Record<XiToRules["suits"], [Suit, Suit, Suit, Suit]> = {
  spades: ["c", "d", "h", "s"],
  hearts: ["s", "c", "d", "h"],
};
