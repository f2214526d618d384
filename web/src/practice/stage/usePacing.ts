import { useEffect, useState } from "preact/hooks";

/** Time to take in one move before the next is shown. */
export const MOVE_MS = 1000;

/** Counts up to `last`, so that moves which came in one answer are shown one by one. */
export function usePacing(last: number, first = 0, waitAt = (_shown: number) => MOVE_MS) {
  const [shown, show] = useState(first);
  const isBehind = shown < last;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => show(shown + 1), waitAt(shown));
    return () => clearTimeout(timer);
  }, [isBehind, shown]);
  return { shown, show, isBehind };
}
