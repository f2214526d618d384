import type { PlaceOf } from "../../game-kit";
import type { SamLocView } from "../../wire";

export const HAND_SIZE = 10;

/** Hands are sorted, so a card need only be among those dealt to its seat. */
export function isDealtAsShown({ seat, hand, last_played, shown }: SamLocView, placeOf: PlaceOf) {
  return [
    { seat: seat ?? -1, cards: hand },
    ...(last_played ? [last_played] : []),
    ...(shown ?? []).map((cards, seat) => ({ seat, cards })),
  ].every(({ seat, cards }) => cards.every((card) => placeOf(seat, card) !== undefined));
}
