/** Making a move from a game's controls, at once or ahead of one's turn. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, useAction } from "../ui";

/** Lets one move be under way at a time, so that a double tap cannot answer the next turn. */
export function useMove(onMove: (move: string) => Promise<unknown>) {
  const { run } = useAction();
  return (move: string) => run(() => onMove(move));
}

interface Premove {
  isArmed: boolean;
  toggle: () => void;
}

/** Once armed, calls `act` at the viewer's next turn, if that comes in the same `round`. */
export function usePremove(round: number, isAsked: boolean, act: () => void): Premove {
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
  premove: Premove;
  shortcut: string;
  children: ComponentChildren;
}

export function PremoveButton({ premove, shortcut, children }: Props) {
  return (
    <Button
      tone="quiet"
      class="dock-ahead"
      aria-pressed={premove.isArmed}
      aria-keyshortcuts={shortcut}
      onClick={premove.toggle}
    >
      {children}
    </Button>
  );
}
