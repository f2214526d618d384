/** What can be chosen ahead of one's turn, and for how long each choice keeps its meaning. */

import type { Choice } from "../../game-kit";
import type { SamLocView } from "../../wire";
import { cautionsFor, isListedSet, isQuad } from "./selection";

export const notation = (cards: readonly string[]) =>
  cards.length ? `play ${cards.join(" ")}` : "pass";

/** How many sets have been put on the mat. */
export const setsPlayed = ({ log }: SamLocView) => log.filter(({ cards }) => cards?.length).length;

const roundOf = ({ log }: SamLocView) => log.filter(({ kind }) => kind === "lead").length;

/** Whether the viewer's turn can come with the mat as it is: to beat its set, or to lead after it. */
export const isInRound = ({ seat, is_lead, passed }: SamLocView) =>
  !is_lead && !passed.includes(seat ?? -1);

export const playAhead = (chosenIn: SamLocView, cards: string[]): Choice<SamLocView> => ({
  move: notation(cards),
  stands: (view) =>
    setsPlayed(view) === setsPlayed(chosenIn) &&
    (!view.moves.length || (isListedSet(view, cards) && !cautionsFor(view, cards).length)),
});

/** To pass is to sit the round out, so it outlasts a new set, unless that one can be chopped. */
export const passAhead = (chosenIn: SamLocView): Choice<SamLocView> => ({
  move: "pass",
  stands: (view) =>
    roundOf(view) === roundOf(chosenIn) &&
    !view.is_lead &&
    !cautionsFor(view, []).length &&
    (setsPlayed(view) === setsPlayed(chosenIn) || !view.moves.some(({ cards }) => isQuad(cards))),
});
