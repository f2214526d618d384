import type { PlaceOf } from "../../game-kit/descriptor";
import { gameOf } from "../../games";
import type { View } from "../../wire";

/** Whether every card in the view is where the deal put it. `slots` holds the opened cards. */
export function isDealtAsShown(view: View, slots: ReadonlyMap<string, number>): boolean {
  const { fairDeal } = gameOf(view);
  const size = fairDeal.slotsPerSeat;
  const placeOf: PlaceOf = (seat, card) => {
    const slot = slots.get(card);
    return slot !== undefined && Math.floor(slot / size) === seat ? slot % size : undefined;
  };
  const isOwn = ({ seat, cards = [] }: { seat: number; cards?: string[] }) =>
    cards.every((card) => placeOf(seat, card) !== undefined);
  return view.log.every(isOwn) && fairDeal.isDealtAsShown(view, placeOf);
}
