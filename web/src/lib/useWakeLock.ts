import { useEffect, useState } from "preact/hooks";

const IDLE_MINUTES = 15;

/** Each of these returns the way to let the screen sleep again. */
function holdLock(): () => void {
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
}

/** Chromium keeps the screen on while a live video is in view, even one of a single pixel. */
function playVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video: HTMLVideoElement = Object.assign(document.createElement("video"), {
    className: "wake-lock",
    ariaHidden: "true",
    muted: true,
    srcObject: canvas.captureStream(),
  });
  function play() {
    canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
    video.play().catch(() => {});
  }

  document.body.append(video);
  play();
  document.addEventListener("visibilitychange", play);
  return () => {
    document.removeEventListener("visibilitychange", play);
    video.srcObject = null;
    video.remove();
  };
}

/** Whether so long has gone by with no tap, no key, no return to the page and the same `news`. */
function useIsIdle(news: unknown, minutes: number): boolean {
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function stir() {
      clearTimeout(timer);
      setIdle(false);
      timer = setTimeout(() => setIdle(true), minutes * 60_000);
    }
    stir();
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown", "visibilitychange"]) {
      document.addEventListener(type, stir, { capture: true, signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [news, minutes]);
  return isIdle;
}

/**
 * Keeps the screen on, where the phone lets a page do so, until the page has lain idle.
 *
 * `news` is a string or a number that changes when something happens that is worth seeing.
 */
export function useWakeLock(isWanted: boolean, news?: string | number, idleMinutes = IDLE_MINUTES) {
  const isIdle = useIsIdle(`${isWanted} ${news}`, idleMinutes);
  const isHeld = isWanted && !isIdle;
  useEffect(() => {
    if (!isHeld) return;
    if (navigator.wakeLock) return holdLock();
    // Plain HTTP has no wake lock. A chat app on an iPhone might play the video full screen.
    if (navigator.userAgent.includes("Android")) return playVideo();
  }, [isHeld]);
}
