/** Choosing a move before one's turn. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Ahead {
  isArmed: boolean;
  toggle: () => void;
}

/** Once armed, calls `act` at the viewer's next turn, if that comes in the same `round`. */
export function useAhead(round: number, isAsked: boolean, act: () => void): Ahead {
  const [armedIn, arm] = useState<number | null>(null);
  const isArmed = armedIn === round;
  useEffect(() => {
    if (!isAsked || armedIn === null) return;
    arm(null);
    if (isArmed) act();
  }, [isAsked, armedIn]);
  return { isArmed, toggle: () => arm(isArmed ? null : round) };
}

interface Props {
  ahead: Ahead;
  shortcut: string;
  children: ComponentChildren;
}

export function AheadButton({ ahead, shortcut, children }: Props) {
  return (
    <button
      type="button"
      class="btn btn-quiet dock-ahead"
      aria-pressed={ahead.isArmed}
      aria-keyshortcuts={shortcut}
      onClick={ahead.toggle}
    >
      {children}
    </button>
  );
}
