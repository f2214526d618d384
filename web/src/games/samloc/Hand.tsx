import { useRef, useState } from "preact/hooks";
import { Card, cardName } from "../../cards";
import { useHandGestures } from "../../game-kit";
import { useKeys } from "../../lib/useKeys";
import { Button } from "../../ui";
import type { SamLocView } from "../../wire";
import type { HandOrder } from "./handOrder";
import { canGrowIntoSet, type Selection } from "./selection";
import { t } from "./texts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function SortButton({ handOrder: { sort, willSortBySets } }: { handOrder: HandOrder }) {
  const label = `${t().sort} ${willSortBySets ? t().bySets : t().byRank}`;
  return (
    <Button
      tone="quiet"
      class="samloc-sort"
      aria-label={label}
      title={label}
      aria-keyshortcuts="S"
      data-repeats
      onClick={sort}
    >
      {t().sort}
    </Button>
  );
}

interface Props {
  view: SamLocView;
  selection: Selection;
  handOrder: HandOrder;
  /** Plays the selection or chooses it ahead, if either can be done. */
  onPlay?: () => void;
  onFlick: (pressedAt: number) => void;
}

export function Hand({ view, selection, handOrder: { groups, move }, onPlay, onFlick }: Props) {
  const { picked, selected, toggle, drop, swipe, lift } = selection;
  const buttons = useRef(new Map<string, HTMLElement>()).current;
  const [lastFocused, noteFocus] = useState("");
  const [news, announce] = useState("");
  const order = groups.flat();
  const tabStop = order.includes(lastFocused) ? lastFocused : order[0];
  const isMyTurn = view.moves.length > 0 && view.phase === "play";
  const { dragged, handlersFor } = useHandGestures(buttons, order, {
    onTap: toggle,
    onSwipe: swipe,
    onLift: lift,
    onFlick,
    onMove: move,
  });

  function moveByKey(card: string, event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step || !event.shiftKey) return;
    event.preventDefault();
    const place = order.indexOf(card) + step;
    if (!order[place]) return;
    move(card, place);
    announce(t().movedTo(cardName(card), place + 1, order.length));
  }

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
    <fieldset
      class="samloc-hand"
      aria-label={t().yourHand}
      data-repeats
      data-dragging={dragged !== null || undefined}
    >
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
            data-dragged={card === dragged || undefined}
            onFocus={() => noteFocus(card)}
            onKeyDown={(event) => moveByKey(card, event)}
            {...handlersFor(card)}
          >
            <Card card={card} />
          </button>
        )),
      )}
      <span class="sr-only" aria-live="polite">
        {news}
      </span>
    </fieldset>
  );
}
