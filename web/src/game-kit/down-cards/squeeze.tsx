/** One squeeze: a large copy of the card rises above the finger, and peels as the finger moves. */

import { render } from "preact";
import { defineTexts } from "../../lib/i18n";
import { hasLessMotion, isSqueezing } from "../../lib/preferences";
import { toast } from "../../ui";
import { Peel, type Pose } from "./Peel";

const t = defineTexts({
  vi: {
    fromNowOn: "Từ ván sau lá tẩy sẽ úp sẵn. Muốn thôi, tắt “Nặn bài” trong Tuỳ chọn.",
  },
  en: {
    fromNowOn: "Your down card will now come face down. To stop, turn off “Squeeze” in the menu.",
  },
});

/** A finger that moves less than this is tapping. */
const TAP_PX = 10;
const HOLD_MS = 200;
/** The drag that would turn the whole card. Letting go opens it from `OPENS_AT` of that. */
const TURN_PX = 200;
const OPENS_AT = 0.45;
const MOST_SHARE = 0.7;
const WIDTH = { least: 104, most: 200 };
const MARGIN = 8;
const [TURN_MS, SHOW_MS, LEAVE_MS] = [220, 550, 180];
const QUARTER = Math.PI / 2;

export interface Squeeze {
  /** From when it is no longer a tap until the large card has gone. */
  hasMoved: boolean;
  /** Ends it unopened, if the finger is still down. */
  drop(): void;
}

let onStand: HTMLElement | undefined;

function clearStand() {
  if (onStand) render(null, onStand);
  onStand?.remove();
}

/** Above the small cards, so that the hand hides none of it, and it hides none of the buttons. */
function standAbove({ x, y, width }: DOMRect): HTMLElement {
  clearStand();
  const size = Math.max(WIDTH.least, Math.min(WIDTH.most, innerWidth / 2, (y - 2 * MARGIN) / 1.4));
  const left = Math.max(size * 0.4, Math.min(x + (width - size) / 2, innerWidth - size * 1.4));
  const top = Math.max(MARGIN, y - MARGIN - size * 1.4);
  onStand = document.body.appendChild(document.createElement("div"));
  onStand.className = "peel-stand";
  onStand.style.cssText = `left: ${left}px; top: ${top}px; width: ${size}px`;
  return onStand;
}

const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** `press` is on the button that lies over the small cards. */
export function squeeze(press: PointerEvent, card: string, onOpen: () => void): Squeeze {
  const button = press.currentTarget as HTMLElement;
  const listening = new AbortController();
  const gesture = { hasMoved: false, drop: () => end(false) };
  const hold = setTimeout(() => draw({}), HOLD_MS);
  let pose: Pose = { angle: -QUARTER, share: 0, isSideways: false };
  let stand: HTMLElement | undefined;

  function draw(change: Partial<Pose>) {
    pose = { ...pose, ...change };
    stand ??= standAbove(button.getBoundingClientRect());
    if (stand.isConnected) render(<Peel card={card} {...pose} />, stand);
  }

  function follow({ clientX, clientY }: PointerEvent) {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    const reach = Math.hypot(x, y);
    gesture.hasMoved ||= reach > TAP_PX;
    if (!gesture.hasMoved) return;
    // Once some of the face shows, it must not jump round.
    const isSideways = pose.share > 0.08 ? pose.isSideways : Math.abs(x) > Math.abs(y);
    draw({ angle: Math.atan2(y, x), share: Math.min(reach / TURN_PX, MOST_SHARE), isSideways });
  }

  async function glide(angle: number, share: number) {
    const [from, start] = [pose, performance.now()];
    for (let done = 0; done < 1; ) {
      if (!hasLessMotion.peek()) await new Promise(requestAnimationFrame);
      done = hasLessMotion.peek() ? 1 : Math.min((performance.now() - start) / TURN_MS, 1);
      const mix = (a: number, b: number) => b + (a - b) * (1 - done) ** 2;
      draw({ angle: mix(from.angle, angle), share: mix(from.share, share) });
    }
  }

  async function end(isOpened: boolean) {
    if (listening.signal.aborted) return;
    listening.abort();
    clearTimeout(hold);
    if (!stand) return;
    const isFirst = isOpened && !isSqueezing.peek();
    if (isOpened) {
      onOpen();
      // Whoever squeezes a card open wants the next one face down. A stray tap changes nothing.
      isSqueezing.value = true;
      const axis = pose.isSideways ? 0 : QUARTER;
      await glide(axis + Math.round((pose.angle - axis) / Math.PI) * Math.PI, 1);
      await wait(SHOW_MS);
    } else if (pose.share) await glide(pose.angle, 0);
    stand.toggleAttribute("data-leaving");
    await wait(LEAVE_MS);
    gesture.hasMoved = false;
    if (isFirst) toast(t().fromNowOn);
    if (stand === onStand) clearStand();
  }

  function on(type: "pointermove" | "pointerup" | "pointercancel", act: typeof follow) {
    const ifOurs = (event: PointerEvent) => event.pointerId === press.pointerId && act(event);
    addEventListener(type, ifOurs, { signal: listening.signal });
  }
  on("pointermove", follow);
  on("pointerup", () => end(pose.share >= OPENS_AT));
  on("pointercancel", gesture.drop);
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal: listening.signal });
  return gesture;
}
