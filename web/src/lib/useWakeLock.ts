import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser offers that: over HTTPS, and from iOS 16.4. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let held: Promise<WakeLockSentinel | null> = Promise.resolve(null);

    // A phone that is saving its battery may refuse.
    const ask = () => navigator.wakeLock.request("screen").catch(() => null);
    function hold() {
      held = held.then((lock) => (document.hidden || (lock && !lock.released) ? lock : ask()));
    }

    hold();
    // The lock goes whenever the page is hidden, and Safari may want a tap before it gives one.
    document.addEventListener("visibilitychange", hold);
    document.addEventListener("click", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      document.removeEventListener("click", hold);
      held.then((lock) => lock?.release());
    };
  }, [isWanted]);
}
