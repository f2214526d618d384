import { useEffect } from "preact/hooks";
import "./wake-lock.css";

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

/** Keeps the screen on, where the phone lets a page do so. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    if (navigator.wakeLock) return holdLock();
    // Plain HTTP has no wake lock. A chat app on an iPhone might play the video full screen.
    if (navigator.userAgent.includes("Android")) return playVideo();
  }, [isWanted]);
}
