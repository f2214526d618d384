/** What a game's spoken lines are made with. */

import { defineTexts } from "../lib/i18n";

/**
 * A few words to say aloud. While a line waits for the voice, it gives way to any later one that
 * weighs as much: a pass is `slight`, a play is `usual`, and what changes the game is `great`.
 */
export interface Line {
  words: string;
  weight: "slight" | "usual" | "great";
}

/** Everybody in the room hears these, so they say nothing that a spectator could not see. */
export interface Speech<V extends { log: unknown[] }> {
  /** Nothing for an event that a person would not call out. The ending is said apart. */
  lineFor(event: V["log"][number], view: V, names: readonly string[]): Line | undefined;
  /** What is asked of all seats at once, after the deal. */
  question(): string;
}

const RANKS = "23456789TJQKA";

// Each voice spells letters its own way. J is "di", since some read "gi" with no vowel.
const t = defineTexts({
  vi: "hai ba bốn năm sáu bảy tám chín mười di quy ca át",
  en: "two three four five six seven eight nine ten jack queen king ace",
});

export const spokenRank = (card = "") => t().split(" ")[RANKS.indexOf(card.charAt(0))] ?? "";
