import { useLayoutEffect, useState } from "preact/hooks";
import { refusalOf } from "./api";
import type { RefusalCode } from "./refusals";

const INTERVAL_MS = 4000;

/** Calls `load` now, and again every few seconds while the page is visible. */
export function usePolling(load: () => Promise<void>, intervalMs = INTERVAL_MS) {
  const [failure, setFailure] = useState<RefusalCode | null>(null);
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    let isLoading = false;
    async function poll() {
      if (isLoading || document.hidden) return;
      isLoading = true;
      setFailure(await load().then(() => null, refusalOf));
      isLoading = false;
    }
    poll();
    const timer = setInterval(poll, intervalMs);
    document.addEventListener("visibilitychange", poll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [attempt]);

  function retry() {
    setFailure(null);
    setAttempt(attempt + 1);
  }
  return { failure, retry };
}
