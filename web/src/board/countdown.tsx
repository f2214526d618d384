import { useEffect, useState } from "preact/hooks";
import type { Clock } from "../net/TableConnection";

const TICK_MS = 250;
const HURRY_MS = 5000;

/** Time that is added for dealing shows as a full clock. */
export function useMsLeft(clock: Clock): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.min(clock.endsAt - performance.now(), clock.msTotal));
}

export function Countdown({ clock }: { clock: Clock }) {
  const msLeft = useMsLeft(clock);
  const seconds = Math.ceil(msLeft / 1000);
  return (
    <span class="seat-clock" role="timer" data-hurry={msLeft <= HURRY_MS || undefined}>
      {/* Three digits leave no room for the ring. */}
      <svg viewBox="0 0 36 36" aria-hidden="true" opacity={seconds < 100 ? 1 : 0}>
        <circle
          cx="18"
          cy="18"
          r="15.5"
          pathLength="1"
          stroke-dashoffset={1 - msLeft / clock.msTotal}
        />
      </svg>
      {seconds}
    </span>
  );
}
