import { useLayoutEffect, useState } from "preact/hooks";
import type { Move, SamLocView } from "../../wire";
import { canGrowIntoSet, completion } from "./selection";

export interface Selection {
  /** What the player has tapped. */
  picked: string[];
  /** Those, and the rest of the only set that they fit. */
  selected: string[];
  toggle: (card: string) => void;
  drop: (cards: readonly string[]) => void;
}

export function useSelection(view: SamLocView, suggestion?: Move): Selection {
  // After a card is put back nothing is completed, or it would jump up again.
  const [choice, choose] = useState({ cards: [] as string[], completes: true });
  useLayoutEffect(() => {
    if (suggestion) choose({ cards: suggestion.cards ?? [], completes: false });
  }, [suggestion]);
  const picked = view.hand.filter((card) => choice.cards.includes(card));
  const added = choice.completes ? completion(view, picked) : [];

  const drop = (cards: readonly string[]) =>
    choose({ cards: picked.filter((card) => !cards.includes(card)), completes: false });

  function pick(card: string) {
    const cards = [...picked, card];
    const isAnotherAnswer =
      !view.is_lead && !canGrowIntoSet(view, cards) && canGrowIntoSet(view, [card]);
    choose({ cards: isAnotherAnswer ? [card] : cards, completes: true });
  }

  return {
    picked,
    selected: view.hand.filter((card) => picked.includes(card) || added.includes(card)),
    toggle: (card) => (picked.includes(card) ? drop([card]) : pick(card)),
    drop,
  };
}
