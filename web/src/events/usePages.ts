import { useEffect, useState } from "preact/hooks";

const PAGE_MS = 8000;

/** The page that is due after so many turns. The first `pinned` items are on every one. */
export function pageOf<Item>(items: Item[], size: number, turns: number, pinned = 0) {
  const pages = Math.max(1, Math.ceil((items.length - pinned) / (size - pinned)));
  const page = turns % pages;
  const start = pinned + page * (size - pinned);
  const shown = [...items.slice(0, pinned), ...items.slice(start, start + size - pinned)];
  return { shown, page: page + 1, pages };
}

/** Turns through a list by itself. */
export function usePages<Item>(items: Item[], size: number, pinned = 0) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((now) => now + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return pageOf(items, size, turns, pinned);
}
