/** Dragging a card along the hand, and the slide of each card to its new place. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasLessMotion } from "../../lib/preferences";
import { withCardAt } from "./handOrder";

/** A finger wanders less than this in a tap. */
const DRAG_PX = 8;
const SLIDE = { duration: 220, easing: "ease-out" };

interface Grip {
  pointer: number;
  card: string;
  startX: number;
  /** The left edge of each place in the hand, as it was when the card was gripped. */
  lefts: number[];
  place: number;
  isDragging: boolean;
  hasLeftItsPlace: boolean;
}

interface Options {
  buttons: ReadonlyMap<string, HTMLElement>;
  order: readonly string[];
  onTap: (card: string) => void;
  onMove: (card: string, place: number) => void;
}

const leftOf = (element?: Element) => element?.getBoundingClientRect().left ?? 0;

function nearestPlace(lefts: number[], x: number): number {
  const distances = lefts.map((left) => Math.abs(left - x));
  return distances.indexOf(Math.min(...distances));
}

/** Gives the card that is being dragged, and the handlers for each card's button. */
export function useDragging({ buttons, order, onTap, onMove }: Options) {
  const grip = useRef<Grip | null>(null);
  const wasDragged = useRef(false);
  const [dragged, setDragged] = useState<string | null>(null);

  // A time-out can play a card while another is held.
  useLayoutEffect(letGo, [order.join()]);

  const before = new Map([...buttons].map(([card, button]) => [card, leftOf(button)]));
  useLayoutEffect(() => {
    if (dragged) return;
    for (const [card, button] of buttons) {
      button.style.transform = button.style.zIndex = "";
      const distance = (before.get(card) ?? leftOf(button)) - leftOf(button);
      const transform = [`translateX(${distance}px)`, "none"];
      if (distance && !hasLessMotion.value) button.animate({ transform }, SLIDE);
    }
  }, [order.join(), dragged]);

  function letGo() {
    grip.current = null;
    setDragged(null);
  }

  function take(card: string, { button, isPrimary, pointerId, clientX }: PointerEvent) {
    wasDragged.current = false;
    if (button !== 0 || !isPrimary) return;
    buttons.get(card)?.setPointerCapture(pointerId);
    grip.current = {
      pointer: pointerId,
      card,
      startX: clientX,
      lefts: order.map((each) => buttons.get(each)?.offsetLeft ?? 0),
      place: order.indexOf(card),
      isDragging: false,
      hasLeftItsPlace: false,
    };
  }

  /** Styles are set directly, so that a slow phone does not draw ten cards again at each move. */
  function follow({ pointerId, clientX }: PointerEvent) {
    const held = grip.current;
    if (held?.pointer !== pointerId) return;
    const { card, lefts, startX } = held;
    held.isDragging ||= Math.abs(clientX - startX) >= DRAG_PX;
    if (!held.isDragging) return;
    setDragged(card);
    const homeOf = (each: string) => lefts[order.indexOf(each)] ?? 0;
    const wanted = homeOf(card) + clientX - startX;
    const x = Math.max(Math.min(...lefts), Math.min(wanted, Math.max(...lefts)));
    held.place = nearestPlace(lefts, x);
    held.hasLeftItsPlace ||= held.place !== order.indexOf(card);
    for (const [place, each] of withCardAt(order, card, held.place).entries()) {
      const style = buttons.get(each)?.style;
      const left = each === card ? x : (lefts[place] ?? 0);
      style?.setProperty("transform", `translateX(${left - homeOf(each)}px)`);
      style?.setProperty("z-index", String(place));
    }
  }

  function drop({ pointerId, type }: PointerEvent) {
    const held = grip.current;
    if (held?.pointer !== pointerId) return;
    letGo();
    if (!held.isDragging || type === "pointercancel") return;
    wasDragged.current = true;
    // A finger that only slipped meant a tap, for which the browser may send no click.
    if (!held.hasLeftItsPlace) onTap(held.card);
    else if (held.place !== order.indexOf(held.card)) onMove(held.card, held.place);
  }

  const handlersFor = (card: string) => ({
    onPointerDown: (event: PointerEvent) => take(card, event),
    onPointerMove: follow,
    onPointerUp: drop,
    onPointerCancel: drop,
    onClick({ detail }: MouseEvent) {
      // A mouse ends its drag with a click. A key's click has no count.
      if (!wasDragged.current || detail === 0) onTap(card);
    },
  });

  return { dragged, handlersFor };
}
