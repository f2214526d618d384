/** What a page gets back when Back or Forward returns to it: its scroll position and its lists. */

import { useState } from "preact/hooks";

const KEPT_VISITS = 20;
const SCROLLING = ["pointerdown", "wheel", "keydown"];

interface Visit {
  scrollY: number;
  kept: Map<string, unknown>;
}

const visits = new Map<number, Visit>();
let current: Visit = { scrollY: 0, kept: new Map() };
let stopRestoring: (() => void) | null = null;

// The browser would scroll before the page has been drawn.
history.scrollRestoration = "manual";

/** A page grows as its content arrives, so this keeps trying until the player takes over. */
function restoreScroll(y: number): void {
  const observer = new ResizeObserver(() => {
    scrollTo(0, y);
    if (scrollY >= y - 1) stop();
  });
  function stop() {
    observer.disconnect();
    for (const type of SCROLLING) removeEventListener(type, stop);
    stopRestoring = null;
  }
  observer.observe(document.body);
  for (const type of SCROLLING) addEventListener(type, stop, { passive: true });
  stopRestoring = stop;
}

export function enterVisit(id: number): void {
  if (stopRestoring) stopRestoring();
  else current.scrollY = scrollY;
  current = visits.get(id) ?? { scrollY: 0, kept: new Map() };
  visits.delete(id);
  visits.set(id, current);
  for (const old of [...visits.keys()].slice(0, -KEPT_VISITS)) visits.delete(old);
  scrollTo(0, 0);
  if (current.scrollY) restoreScroll(current.scrollY);
}

/** State that is still there when the player comes back to this visit of the page. */
export function useKept<Value>(key: string) {
  const [{ kept }] = useState(current);
  const [, redraw] = useState<Value>();
  function update(change: (now: Value | undefined) => Value) {
    const value = change(kept.get(key) as Value | undefined);
    kept.set(key, value);
    redraw(value);
  }
  return [kept.get(key) as Value | undefined, update] as const;
}
