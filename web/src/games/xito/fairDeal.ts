import { HIDDEN } from "../../cards";
import type { PlaceOf, Rules } from "../../game-kit";
import type { XiToView } from "../../wire";

export const HAND_SIZE = 5;
export const STANDARD_DECK = 32;

export const deckSize = ({ deck }: Rules) => Number(deck ?? STANDARD_DECK);

/** A row is in dealing order, except that a player who chooses an up card may swap the first two. */
export function isDealtAsShown({ seats, rules }: XiToView, placeOf: PlaceOf): boolean {
  return seats.every(({ down, up }, seat) => {
    const row = [...down, ...up];
    return row.every((card, index) => {
      if (card === HIDDEN) return true;
      const place = placeOf(seat, card);
      const isSwapped = rules.choose_upcard && index < 2 && place === 1 - index;
      return (place === index || isSwapped) && row.indexOf(card) === index;
    });
  });
}
