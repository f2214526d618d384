/** Making a move from a game's controls: at once, chosen ahead, or a pass with no alternative. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { hasAutoPass } from "../lib/preferences";
import { Button, toast, useAction } from "../ui";
import type { BaseView, ControlsProps } from "./descriptor";

const t = defineTexts({
  vi: { dropped: "Đã huỷ nước đi bạn hẹn" },
  en: { dropped: "The move you chose ahead is cancelled" },
});

/** Long enough for the last player's cards to land. */
const PLAY_DELAY_MS = 350;
/** Long enough to see what cannot be beaten. */
const SOLO_DELAY_MS = 900;

/**
 * From 0.5 to 5 seconds, and mostly between 1 and 2. A person's own passes are spread much like
 * that, from the quickest that the tap guard allows to a long think.
 */
export function hesitation(): number {
  const [a = 0, b = 0] = crypto.getRandomValues(new Uint32Array(2));
  return 500 + ((-500 * Math.log(((a + 1) * (b + 1)) / 2 ** 64)) % 4500);
}

/** Whether the page is about to move for the player, who then need not be called. */
export const isMoveComing = signal(false);

/** Whether the viewer can only pass, and has left that to the page. */
const passesByItself = ({ moves }: Pick<BaseView, "moves">) =>
  hasAutoPass.value && moves.length === 1 && moves[0]?.verb === "pass";

/** A move that is chosen ahead of one's turn. */
export interface Choice<V> {
  move: string;
  /** Whether it means what it did when it was chosen, and at the turn whether it is listed. */
  stands: (view: V) => boolean;
}

export interface Moves<V> {
  /** One move is under way at a time, so that a double tap cannot answer the next turn. */
  make: (move: string) => unknown;
  /** Missing where nothing is done for the player, as in a lesson. */
  choose?: (choice: Choice<V> | null) => void;
  chosen?: string;
  /** It is the viewer's turn, and the page is about to make this move. */
  coming?: string;
  /** The viewer's last move was a pass that made itself. */
  hasPassed: boolean;
}

/**
 * Whether this page made the viewer's last move. If the clock made it, a pass from the page would
 * keep a player who has gone from being counted as away. If another tab did, that one passes.
 */
function useAttention(view: BaseView) {
  const [isAttended, setAttended] = useState(true);
  const turn = useRef({ from: Infinity, isAnswered: false }).current;
  useLayoutEffect(() => {
    if (view.log.slice(turn.from).some(({ seat }) => seat === view.seat)) {
      setAttended(turn.isAnswered);
      turn.isAnswered = false;
    }
    turn.from = view.moves.length ? view.log.length : Infinity;
  }, [view]);
  return { isAttended, turn };
}

/** `onDrop` is called when a choice no longer stands, which the player is also told. */
export function useMoves<V extends BaseView>(
  { view, onMove, autoMoves }: ControlsProps<V>,
  onDrop?: (move: string) => void,
): Moves<V> {
  const { run } = useAction();
  const { isAttended, turn } = useAttention(view);
  const [choice, choose] = useState<Choice<V> | null>(null);
  const [triedAt, noteTry] = useState(-1);
  const sent = useRef({ choice, wasForced: false });
  const now = view.log.length;
  // A turn that has to wait, as in a pause, is the player's to think about afresh.
  const isPutOff = autoMoves === "held" && view.moves.length > 0;
  const chosen = choice?.stands(view) && !isPutOff ? choice.move : undefined;
  const forced = isAttended && passesByItself(view) ? "pass" : undefined;
  const isDue = autoMoves && autoMoves !== "held" && view.moves.length > 0 && triedAt !== now;
  const coming = isDue ? (chosen ?? forced) : undefined;

  function send(move: string, wasForced: boolean) {
    return run(() => {
      turn.isAnswered = true;
      sent.current = { choice, wasForced };
      // After a refusal the turn is the player's again, and the page does not insist.
      return onMove(move).finally(() => {
        noteTry(now);
        choose((latest) => (latest === choice ? null : latest));
      });
    });
  }

  useLayoutEffect(() => {
    if (!choice || chosen) return;
    choose(null);
    if (sent.current.choice === choice) return;
    toast(t().dropped);
    onDrop?.(choice.move);
  }, [choice, chosen]);

  useLayoutEffect(() => noteTry(-1), [autoMoves]);

  useLayoutEffect(() => {
    if (!coming) return;
    // Cards speak for themselves. Any other move must not show that it took no thought.
    const pause = autoMoves === "solo" ? SOLO_DELAY_MS : hesitation();
    const delay = coming.includes(" ") ? PLAY_DELAY_MS : pause;
    const timer = setTimeout(() => send(coming, !chosen), delay);
    isMoveComing.value = true;
    return () => {
      clearTimeout(timer);
      isMoveComing.value = false;
    };
  }, [coming, now]);

  return {
    make: (move) => send(move, false),
    choose: autoMoves && choose,
    chosen,
    coming,
    hasPassed: isAttended && sent.current.wasForced,
  };
}

interface Props<V> {
  moves: Moves<V>;
  /** Without one the button is disabled. */
  choice: Choice<V> | false;
  shortcut: string;
  children: ComponentChildren;
}

/** Chooses a move ahead, or takes it back. Give it a `key`, so that it never becomes another button. */
export function AheadButton<V>({ moves, choice, shortcut, children }: Props<V>) {
  const isChosen = !!choice && choice.move === moves.chosen;
  return (
    <Button
      tone="quiet"
      class="dock-ahead"
      disabled={!choice}
      aria-pressed={isChosen}
      aria-keyshortcuts={shortcut}
      onClick={() => moves.choose?.(isChosen ? null : choice || null)}
    >
      {children}
    </Button>
  );
}
