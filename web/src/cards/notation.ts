import { t } from "./texts";

export type Suit = "c" | "d" | "h" | "s";

export const HIDDEN = "??";

export const isCard = (word: string) => /^[2-9TJQKA][cdhs]$/.test(word);

const DECK = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

/** Lowest first. A deck of fewer than 52 cards lacks the lowest ranks. */
export const deckOf = (size: number) => DECK.slice(-size);

export const suitOf = (card: string) => card[1] as Suit;

/** The rank as it is printed on the card: `10`, not `T`. */
export const rankOf = (card: string) => card.charAt(0).replace("T", "10");

export function cardName(card: string): string {
  if (card === HIDDEN) return t().faceDown;
  const rank = rankOf(card);
  const spelledOut: Record<string, string> = t().ranks;
  return t().card(spelledOut[rank] ?? rank, t().suits[suitOf(card)]);
}
