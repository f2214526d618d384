import type { SamLocView, View, XiToView } from "../../wire";

const HIDDEN = "??";
const HAND_SIZE = { samloc: 10, xito: 5 };

/** Where in `seat`'s hand a card was dealt. Undefined if it is unopened, or another seat's. */
type PlaceOf = (seat: number, card: string) => number | undefined;

function handsOf({ seat, hand, last_played, shown }: SamLocView) {
  return [
    { seat: seat ?? -1, cards: hand },
    ...(last_played ? [last_played] : []),
    ...(shown ?? []).map((cards, seat) => ({ seat, cards })),
  ];
}

function areRowsInOrder({ seats, rules }: XiToView, placeOf: PlaceOf): boolean {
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

/** Whether every card in the view is where the deal put it. `slots` holds the opened cards. */
export function isDealtAsShown(view: View, slots: ReadonlyMap<string, number>): boolean {
  const size = HAND_SIZE[view.game];
  const placeOf: PlaceOf = (seat, card) => {
    const slot = slots.get(card);
    return slot !== undefined && Math.floor(slot / size) === seat ? slot % size : undefined;
  };
  const isOwn = ({ seat, cards = [] }: { seat: number; cards?: string[] }) =>
    cards.every((card) => placeOf(seat, card) !== undefined);
  if (!view.log.every(isOwn)) return false;
  return view.game === "samloc" ? handsOf(view).every(isOwn) : areRowsInOrder(view, placeOf);
}
