import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "../../cards/Card";
import { hasLessMotion, preference } from "../../lib/preferences";
import { useKeys } from "../../lib/useKeys";
import { Button } from "../../ui/Button";
import type { SamLocView } from "../../wire";
import { inSets } from "./arrange";
import { canGrowIntoSet, type Selection } from "./selection";
import { t } from "./texts";

const isSortedBySets = preference("sort-by-sets", false);

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function SortButton() {
  const toggle = () => {
    isSortedBySets.value = !isSortedBySets.value;
  };
  return (
    <Button tone="quiet" class="samloc-sort" aria-keyshortcuts="S" onClick={toggle}>
      {t().sort} <small>{isSortedBySets.value ? t().byRank : t().bySets}</small>
    </Button>
  );
}

/** Slides each card from where it was, whenever the order of the hand changes. */
function useSliding(buttons: Map<string, HTMLElement>, order: readonly string[]) {
  const before = new Map([...buttons].map(([card, button]) => [card, button.offsetLeft]));
  useLayoutEffect(() => {
    if (hasLessMotion.value) return;
    for (const [card, button] of buttons) {
      const distance = (before.get(card) ?? button.offsetLeft) - button.offsetLeft;
      const transform = [`translateX(${distance}px)`, "none"];
      if (distance) button.animate({ transform }, { duration: 220, easing: "ease-out" });
    }
  }, [order.join()]);
}

interface Props {
  view: SamLocView;
  selection: Selection;
  /** Plays the selection, if it can be played. */
  onPlay?: () => void;
}

export function Hand({ view, selection, onPlay }: Props) {
  const { picked, selected, toggle, drop } = selection;
  const buttons = useRef(new Map<string, HTMLElement>()).current;
  const [lastFocused, noteFocus] = useState("");
  const groups = isSortedBySets.value ? inSets(view.hand) : view.hand.map((card) => [card]);
  const order = groups.flat();
  const tabStop = order.includes(lastFocused) ? lastFocused : order[0];
  const isMyTurn = view.moves.length > 0 && view.phase === "play";
  useSliding(buttons, order);

  useKeys((key, target) => {
    const index = order.findIndex((card) => buttons.get(card) === target);
    const isFree = !target.matches("button, a, input, summary");
    const focus = (card = "") => buttons.get(card)?.focus();
    const step = STEPS[key];
    if (step && (index >= 0 || isFree)) {
      focus(index < 0 ? tabStop : order.at((index + step) % order.length));
      return true;
    }
    if (key === "Enter" && onPlay && (isFree || selected.includes(order[index] ?? ""))) {
      onPlay();
      return true;
    }
    const ofRank = order.filter((card) => card[0] === key.replace(/^[01]$/, "T"));
    const next = ofRank.find((card) => !picked.includes(card));
    if (next) toggle(next);
    else if (ofRank.length) drop(ofRank);
    focus(next);
    return ofRank.length > 0;
  });

  return (
    <fieldset class="samloc-hand" aria-label={t().yourHand}>
      {groups.flatMap((group) =>
        group.map((card) => (
          <button
            key={card}
            ref={(button) => {
              if (button) buttons.set(card, button);
              else buttons.delete(card);
            }}
            type="button"
            tabIndex={card === tabStop ? 0 : -1}
            aria-pressed={selected.includes(card)}
            data-added={(selected.includes(card) && !picked.includes(card)) || undefined}
            data-playable={isMyTurn ? String(canGrowIntoSet(view, [card])) : undefined}
            data-set={group.length > 1 ? (card === group.at(-1) ? "end" : "part") : undefined}
            onFocus={() => noteFocus(card)}
            onClick={() => toggle(card)}
          >
            <Card card={card} />
          </button>
        )),
      )}
    </fieldset>
  );
}
