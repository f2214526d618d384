import { useRef, useState } from "preact/hooks";
import { frameAt } from "../../board";
import { type Deal, isAsked, type Lesson, type Scene } from "../../game-kit";
import { sendMove } from "../../net/api";
import { toastFailure } from "../../ui";
import type { PracticeSteps, Step } from "../../wire";
import { usePacing } from "../stage/usePacing";

/** A game so far. Bots play on in `steps` where the script stops, but the guide knows only `moves`. */
export interface Played {
  deal: Deal;
  moves: string[];
  steps: Step[];
}

export async function practise(deal: Deal, moves: string[] = []): Promise<Played> {
  const { steps } = await sendMove<PracticeSteps>("practice", { ...deal, moves });
  return { deal, moves, steps };
}

/** Walks through a lesson. A failed request leaves it where it was, to be tried again. */
export function useLesson({ scenes }: Lesson, start: Played) {
  const beginning = { played: start, at: 0, nudges: 0 };
  const [state, setState] = useState(beginning);
  const isBusy = useRef(false);
  const { played, at, nudges } = state;
  const { shown, show, isBehind: isWatching } = usePacing(played.moves.length);

  async function finish(index: number, mine: string[]): Promise<boolean> {
    if (isBusy.current || isWatching) return false;
    const added = [...mine, ...(scenes[index]?.replies ?? [])];
    const deal = scenes[index + 1]?.deal;
    isBusy.current = true;
    try {
      let next = played;
      if (deal) next = await practise(deal);
      else if (added.length) next = await practise(played.deal, [...played.moves, ...added]);
      setState({ played: next, at: index + 1, nudges: 0 });
      show(Math.min(shown + 1, next.moves.length));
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
    view: frameAt(played.steps, shown).view,
    /** Missing while the others are moving. */
    scene: isWatching ? undefined : (scenes[at] as Scene),
    at,
    nudges,
    isOver: !isWatching && at === scenes.length - 1,
    move,
    next: () => finish(at, []),
    restart() {
      setState(beginning);
      show(0);
    },
  };
}
