import { t } from "./texts";

export type Suit = "c" | "d" | "h" | "s";

export const HIDDEN = "??";

export const isCard = (word: string) => /^[2-9TJQKA][cdhs]$/.test(word);

export const suitOf = (card: string) => card[1] as Suit;

/** The rank as it is printed on the card: `10`, not `T`. */
export const rankOf = (card: string) => card.charAt(0).replace("T", "10");

export function cardName(card: string): string {
  if (card === HIDDEN) return t().faceDown;
  const rank = rankOf(card);
  const spelledOut: Record<string, string> = t().ranks;
  return t().card(spelledOut[rank] ?? rank, t().suits[suitOf(card)]);
}
