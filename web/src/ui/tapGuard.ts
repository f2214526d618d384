/**
 * Keeps a tap from doing what the player did not choose, on every page and with no help from it.
 *
 * A tap is ignored if its control has only just appeared or changed its label, or if it is the
 * second half of a double tap. Controls under `data-repeats`, such as cards, take quick taps.
 */

/** About the time that it takes to notice a change and hold a finger back. */
export const SETTLE_MS = 400;
const SAME_SPOT_PX = 40;
const CONTROL = "button, a[href], label, summary";
/** A clock ticks inside a control without changing what the control does. */
const NOT_A_LABEL = "[role=timer], [aria-hidden=true]";
const REVEALING = ["hidden", "inert", "open"];

interface Press {
  at: number;
  x: number;
  y: number;
  repeats: boolean;
}

const COVER = "dialog, [data-moves-page]";

const repeats = (element: Element) => element.closest("[data-repeats]") !== null;

const isDoubleTap = (first: Press, second: Press) =>
  second.at - first.at < SETTLE_MS &&
  Math.hypot(second.x - first.x, second.y - first.y) < SAME_SPOT_PX &&
  !(first.repeats && second.repeats);

/** What a change has put under the finger. A dialog or a sheet that goes uncovers the whole page. */
function revealedBy({ target, addedNodes, removedNodes, attributeName }: MutationRecord): Node[] {
  if ([...removedNodes].some((node) => node instanceof Element && node.matches(COVER)))
    return [document.body];
  return REVEALING.includes(attributeName ?? "") ? [target] : [...addedNodes];
}

function relabelledBy({ target }: MutationRecord): Node[] {
  const element = target instanceof Element ? target : target.parentElement;
  const control = element?.closest(NOT_A_LABEL) ? null : element?.closest(CONTROL);
  return control ? [control] : [];
}

/** Returns the way to stop. */
export function guardTaps(): () => void {
  const changedAt = new WeakMap<Node, number>();
  let press: Press | null = null;
  let lastTap: Press | null = null;
  // A label that the player has just changed, as by choosing a bet's size, is no surprise.
  let isAnsweringPlayer = false;

  const observer = new MutationObserver((records) => {
    const now = performance.now();
    for (const record of records) {
      const relabelled = isAnsweringPlayer ? [] : relabelledBy(record);
      for (const node of [...revealedBy(record), ...relabelled]) changedAt.set(node, now);
    }
  });

  function notePlayer() {
    isAnsweringPlayer = true;
    setTimeout(() => {
      isAnsweringPlayer = false;
    });
  }

  function notePress({ target, timeStamp, clientX, clientY }: PointerEvent) {
    press = { at: timeStamp, x: clientX, y: clientY, repeats: repeats(target as Element) };
  }

  function forgetPress() {
    press = null;
  }

  function judge(click: MouseEvent) {
    // The finger chose when it came down. A key makes a click with no press.
    const at = press?.at ?? click.timeStamp;
    const isNew = (node: EventTarget) =>
      at - (changedAt.get(node as Node) ?? -Infinity) < SETTLE_MS;
    const isEarly = !repeats(click.target as Element) && click.composedPath().some(isNew);
    if (isEarly || (press && lastTap && isDoubleTap(lastTap, press))) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else {
      notePlayer();
    }
    if (press) lastTap = press;
    press = null;
  }

  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: [...REVEALING, "aria-label", "href"],
  });
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", notePress, options);
  addEventListener("pointercancel", forgetPress, options);
  addEventListener("keydown", forgetPress, options);
  addEventListener("input", notePlayer, options);
  addEventListener("click", judge, options);
  return () => {
    observer.disconnect();
    listening.abort();
  };
}
