import { useEffect, useRef, useState } from "preact/hooks";
import { type Deal, isAsked, type Lesson, type Scene } from "../game-kit/lesson";
import { request } from "../net/api";
import { toastFailure } from "../ui/toast";
import type { PracticeSteps, View } from "../wire";

/** Time to take in one move before the next is shown. */
const MOVE_MS = 1000;

/** A game so far, with the view before any move and after each. */
export interface Played {
  deal: Deal;
  moves: string[];
  views: View[];
}

export async function practise(deal: Deal, moves: string[] = []): Promise<Played> {
  const { steps } = await request<PracticeSteps>("POST", "practice", { ...deal, moves });
  const log = steps.at(-1)?.view.log ?? [];
  // Bots play on where the script stops, but the guide knows only the script.
  const views = steps
    .slice(0, moves.length + 1)
    .map(({ view, events }) => ({ ...view, log: log.slice(0, events) }) as View);
  return { deal, moves, views };
}

/** Walks through a lesson. A failed request leaves it where it was, to be tried again. */
export function useLesson({ scenes }: Lesson, start: Played) {
  const beginning = { played: start, at: 0, shown: 0, nudges: 0 };
  const [state, setState] = useState(beginning);
  const isBusy = useRef(false);
  const { played, at, shown, nudges } = state;
  const isWatching = shown < played.moves.length;

  useEffect(() => {
    if (!isWatching) return;
    const timer = setTimeout(() => setState((old) => ({ ...old, shown: shown + 1 })), MOVE_MS);
    return () => clearTimeout(timer);
  }, [isWatching, shown]);

  async function finish(index: number, mine: string[]): Promise<boolean> {
    if (isBusy.current || isWatching) return false;
    const added = [...mine, ...(scenes[index]?.replies ?? [])];
    const deal = scenes[index + 1]?.deal;
    isBusy.current = true;
    try {
      let next = played;
      if (deal) next = await practise(deal);
      else if (added.length) next = await practise(played.deal, [...played.moves, ...added]);
      const first = Math.min(shown + 1, next.moves.length);
      setState({ played: next, at: index + 1, shown: first, nudges: 0 });
      return true;
    } catch (error) {
      toastFailure(error);
      return false;
    } finally {
      isBusy.current = false;
    }
  }

  /** A learner who moves while the guide is still talking skips to where a move is asked. */
  async function move(made: string): Promise<boolean> {
    const index = scenes.findIndex(({ ask }, each) => each >= at && ask);
    if (isAsked(made, scenes[index]?.ask ?? "")) return finish(index, [`0 ${made}`]);
    setState({ ...state, at: index, nudges: nudges + 1 });
    return false;
  }

  return {
    view: played.views[shown] as View,
    /** Missing while the others are moving. */
    scene: isWatching ? undefined : (scenes[at] as Scene),
    at,
    nudges,
    isOver: !isWatching && at === scenes.length - 1,
    move,
    next: () => finish(at, []),
    restart: () => setState(beginning),
  };
}
