/**
 * A finger or a mouse on a hand of cards, in one row or several.
 *
 * A touch becomes one gesture and stays that: a swipe across cards, a flick up and out of the hand,
 * or a hold that carries a card. So a swipe that curves upwards never plays.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { buzz } from "../lib/audio";
import { hasLessMotion } from "../lib/preferences";
import "./gestures.css";

/** A finger that wanders less than this is holding still. */
const STILL_PX = 8;
/** One that goes less than this has only slipped. */
const SLIP_PX = 16;
const FLICK_PX = 40;
const HOLD_MS = 400;
const SLIDE = { duration: 220, easing: "ease-out" };

type Cards = readonly string[];
type Box = Pick<DOMRect, "x" | "y" | "width" | "height">;

export interface HandGestures {
  onTap: (card: string) => void;
  /** Every card from the first under the finger to the present one, each time that they change. */
  onSwipe: (cards: Cards) => void;
  /** A flick has begun. Returns whether it may play what is then raised. */
  onLift: (card: string) => boolean;
  /** It has ended above the hand. The finger came down at `pressedAt`. */
  onFlick: (pressedAt: number) => void;
  onMove: (card: string, place: number) => void;
}

interface Grip {
  press: PointerEvent;
  card: string;
  hand: HTMLElement;
  /** Where each card was seen at the press, and where it lies when nothing raises it. */
  seen: Box[];
  homes: Box[];
  /** That of the press, so that a swipe adds to what was selected before it. */
  onSwipe: HandGestures["onSwipe"];
  timer: number;
  gesture?: "swipe" | "flick" | "carry" | "spent";
  place: number;
  farthest: number;
}

/** `order` with one card taken out, and put back so that it lies at `place`. */
export function withCardAt(order: Cards, card: string, place: number): string[] {
  const others = order.filter((it) => it !== card);
  others.splice(Math.max(place, 0), 0, card);
  return others;
}

const within = (value: number, ends: number[]) =>
  Math.max(Math.min(...ends), Math.min(value, Math.max(...ends)));

function nearest(boxes: Box[], x: number, y: number): number {
  const distances = boxes.map((box) =>
    Math.hypot(
      x - within(x, [box.x, box.x + box.width]),
      y - within(y, [box.y, box.y + box.height]),
    ),
  );
  return distances.indexOf(Math.min(...distances));
}

const translate = (from: Box, x: number, y: number) =>
  `translate(${x - from.x}px, ${y - from.y}px)`;

/** From a lower row it must clear the upper one too, which a swipe between the rows does not. */
function isFlung({ press, seen }: Grip, { clientX, clientY }: PointerEvent): boolean {
  const rise = press.clientY - clientY;
  const isSteep = rise > Math.abs(clientX - press.clientX);
  return isSteep && rise >= FLICK_PX && seen.every(({ y }) => clientY < y);
}

/** Gives the card that is being carried, and the handlers for each card's button. */
export function useHandGestures(
  buttons: ReadonlyMap<string, HTMLElement>,
  order: Cards,
  { onTap, onSwipe, onLift, onFlick, onMove }: HandGestures,
) {
  const grip = useRef<Grip | null>(null);
  const isClickSpent = useRef(false);
  const [dragged, setDragged] = useState<string | null>(null);

  // A time-out can play a card while another is held.
  useLayoutEffect(() => letGo, [order.join()]);

  const before = new Map([...buttons].map(([card, it]) => [card, it.getBoundingClientRect()]));
  useLayoutEffect(() => {
    if (dragged) return;
    for (const [card, button] of buttons) {
      button.style.transform = button.style.zIndex = "";
      const now = button.getBoundingClientRect();
      const { x, y } = before.get(card) ?? now;
      const transform = [translate(now, x, y), "none"];
      if ((x !== now.x || y !== now.y) && !hasLessMotion.value)
        button.animate({ transform }, SLIDE);
    }
  }, [order.join(), dragged]);

  function letGo() {
    clearTimeout(grip.current?.timer);
    grip.current?.hand.removeAttribute("data-flick");
    grip.current = null;
    setDragged(null);
  }

  function take(card: string, press: PointerEvent) {
    if (press.button !== 0 || !press.isPrimary) return;
    letGo();
    isClickSpent.current = false;
    const button = press.currentTarget as HTMLElement;
    button.setPointerCapture(press.pointerId);
    const all = order.map((each) => buttons.get(each) ?? button);
    const held: Grip = {
      press,
      card,
      hand: button.parentElement ?? button,
      seen: all.map((it) => it.getBoundingClientRect()),
      homes: all.map((it) => ({ x: it.offsetLeft, y: it.offsetTop, width: 0, height: 0 })),
      onSwipe,
      timer: window.setTimeout(() => {
        if (held.farthest >= STILL_PX) return;
        held.gesture = "carry";
        isClickSpent.current = true;
        setDragged(card);
        buzz(15);
      }, HOLD_MS),
      place: order.indexOf(card),
      farthest: 0,
    };
    grip.current = held;
  }

  /** Styles are set directly, so that a slow phone does not draw ten cards again at each move. */
  function carry(held: Grip, across: number, down: number) {
    const { card, homes } = held;
    const homeOf = (each: string) => homes[order.indexOf(each)] as Box;
    const x = within(
      homeOf(card).x + across,
      homes.map((home) => home.x),
    );
    const y = within(
      homeOf(card).y + down,
      homes.map((home) => home.y),
    );
    held.place = nearest(homes, x, y);
    for (const [place, each] of withCardAt(order, card, held.place).entries()) {
      const style = buttons.get(each)?.style;
      const to = each === card ? { x, y } : (homes[place] as Box);
      style?.setProperty("transform", translate(homeOf(each), to.x, to.y));
      style?.setProperty("z-index", String(place));
    }
  }

  function follow(event: PointerEvent) {
    const held = grip.current;
    if (held?.press.pointerId !== event.pointerId) return;
    const { card, press, hand } = held;
    const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
    held.farthest = Math.max(held.farthest, Math.hypot(across, down));
    isClickSpent.current ||= held.farthest >= STILL_PX;
    const [first, under] = [order.indexOf(card), nearest(held.seen, event.clientX, event.clientY)];
    if (!held.gesture && Math.hypot(across, down) >= SLIP_PX) {
      if (-down > Math.abs(across)) held.gesture = onLift(card) ? "flick" : "spent";
      else if (under !== first) held.gesture = "swipe";
    }
    if (held.gesture === "carry") carry(held, across, down);
    else if (held.gesture === "flick") {
      hand.style.setProperty("--rise", `${Math.min(down, 0)}px`);
      hand.setAttribute("data-flick", isFlung(held, event) ? "ready" : "");
    } else if (held.gesture === "swipe" && under !== held.place) {
      held.place = under;
      held.onSwipe(order.slice(Math.min(first, under), Math.max(first, under) + 1));
    }
  }

  function release(event: PointerEvent) {
    const held = grip.current;
    if (held?.press.pointerId !== event.pointerId) return;
    const { card, gesture, place } = held;
    letGo();
    if (event.type === "pointercancel") return;
    if (gesture === "flick" && isFlung(held, event)) onFlick(held.press.timeStamp);
    else if (gesture === "carry" && place !== order.indexOf(card)) onMove(card, place);
    // A slow or slipping finger meant a tap, for which the browser may send no click.
    else if (gesture ? gesture === "carry" && held.farthest < SLIP_PX : isClickSpent.current)
      onTap(card);
  }

  const handlersFor = (card: string) => ({
    onPointerDown: (event: PointerEvent) => take(card, event),
    onPointerMove: follow,
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event: Event) => grip.current && event.preventDefault(),
    onClick({ detail }: MouseEvent) {
      // A mouse ends any gesture with a click. A key's click has no count.
      if (!isClickSpent.current || detail === 0) onTap(card);
    },
  });

  return { dragged, handlersFor };
}
