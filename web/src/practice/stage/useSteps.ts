import { useEffect, useRef, useState } from "preact/hooks";
import { frameAt } from "../../board";
import { gameOf } from "../../games";
import { refusalOf } from "../../net/api";
import { type RefusalCode, refusalText } from "../../net/refusals";
import { toast } from "../../ui";
import type { Step } from "../../wire";
import { t } from "./texts";
import { MOVE_MS, usePacing } from "./usePacing";

/** Between answers that all seats give at once, and between moves once the player is out. */
const QUICK_MS = 400;
const ASK_AGAIN_MS = 1000;
const PASSING: RefusalCode[] = ["unreachable", "unavailable", "too_fast"];

/**
 * Makes the player's move after `steps`, and gives every step from the first on.
 * Without a move it only catches up. It refuses with `too_late` if the game has moved on.
 */
export type Play = (steps: readonly Step[], move?: string) => Promise<Step[]>;

/** After a reload, the answers to the player's last move are shown again. */
function firstToShow(steps: readonly Step[]): number {
  const { seat, result } = (steps.at(-1) as Step).view;
  const own = steps.findLastIndex(({ move }, index) => index && move?.startsWith(`${seat} `));
  return own < 0 ? 0 : result ? steps.length - 1 : own;
}

/** Plays a game that the server tells in steps, showing the others' moves at a human pace. */
export function useSteps(start: Step[], play: Play) {
  const [steps, setSteps] = useState(start);
  const [failure, setFailure] = useState<RefusalCode | null>(null);
  const [tries, setTries] = useState(0);
  const isSending = useRef(false);
  const latest = (steps.at(-1) as Step).view;
  const { shown, show, isBehind } = usePacing(steps.length - 1, firstToShow(start), (index) => {
    const { view } = steps[index] as Step;
    const game = gameOf(view);
    const isOut = latest.result && game.isOut(view, view.seat ?? 0);
    return isOut || game.isSimultaneous(view) ? QUICK_MS : MOVE_MS;
  });
  const isIncomplete = !latest.result && !latest.moves.length;
  const isStuck = !!failure && !PASSING.includes(failure);

  useEffect(() => {
    if (!isIncomplete || isStuck) return;
    let isWanted = true;
    async function catchUp() {
      const outcome = await play(steps).catch(refusalOf);
      if (!isWanted) return;
      const hasFailed = typeof outcome === "string";
      setFailure(hasFailed ? outcome : null);
      setTries(hasFailed || outcome.length === steps.length ? tries + 1 : 0);
      if (!hasFailed) setSteps(outcome);
    }
    const timer = setTimeout(catchUp, tries ? ASK_AGAIN_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [steps, tries]);

  async function send(made: string): Promise<boolean> {
    try {
      setSteps(await play(steps, made));
      show(steps.length);
      return true;
    } catch (error) {
      if (refusalOf(error) !== "too_late") throw error;
      const caughtUp = await play(steps);
      setSteps(caughtUp);
      show(caughtUp.length - 1);
      toast(t().movedOn);
      return false;
    }
  }

  /** A failed move leaves the game where it was, to be made again. */
  async function move(made: string): Promise<boolean> {
    if (isSending.current || isBehind) return false;
    isSending.current = true;
    try {
      return await send(made);
    } catch (error) {
      toast(refusalText(refusalOf(error)));
      return false;
    } finally {
      isSending.current = false;
    }
  }

  const frame = frameAt(steps, shown);
  const isHeldUp = !isBehind && isIncomplete && tries > 0;
  return {
    steps,
    shown,
    news: frame.news,
    // Another tab may have made the player's later moves, and those are only to be watched.
    view: isBehind ? { ...frame.view, moves: [] } : frame.view,
    /** Why nothing is happening, if that has lasted. */
    holdUp: isHeldUp ? (failure ? refusalText(failure) : t().botsWaking) : undefined,
    move,
  };
}
