import { useMemo, useState } from "preact/hooks";
import { gameOf } from "../games";
import { hasExperts } from "../lib/experts";
import { hasCoach, preference } from "../lib/preferences";
import { refusalText } from "../net/refusals";
import type { Hint, Move, View } from "../wire";
import { t } from "./texts";
import { useCoachAnswer } from "./useCoachAnswer";

/** The first tap turns these on, so a server works only for those who want a coach. */
const showsChances = preference("coach-chances", false);

export interface Coach {
  onHint: () => void;
  /** A new object at each tap, so that the controls take it up again. */
  suggestion?: Move;
  words: string;
}

/** A game that the coach can be asked about, at a table or not. */
interface Coached {
  view: { value: View | null };
  turn: { value: number };
  advise(turn: number): Promise<Hint>;
}

/** Null unless the room and the table allow a coach, the viewer wants one and the game has one. */
export function useCoach(table: Coached, isAllowed: boolean): Coach | null {
  const view = table.view.value;
  const turn = table.turn.value;
  const [tap, setTap] = useState({ turn: -1, retries: 0 });
  const wording = view && gameOf(view).coach;
  const isOffered = isAllowed && hasExperts.value && hasCoach.value && !!wording;
  const isAsked = isOffered && !!view?.moves.length;
  const isTapped = tap.turn === turn;
  const isWanted = isAsked && (isTapped || (showsChances.value && wording.hasChances(view)));
  const { answer, failure, isWarmingUp } = useCoachAnswer(
    isWanted ? `${turn}/${tap.retries}` : null,
    () => table.advise(turn),
  );
  const suggestion = useMemo(
    () => (answer && isTapped ? { ...answer.move } : undefined),
    [answer, isTapped, tap],
  );
  if (!isOffered) return null;
  const { describeMove, describeChances } = wording;

  function onHint() {
    showsChances.value = true;
    setTap({ turn, retries: tap.retries + (failure ? 1 : 0) });
  }

  function remarks(): (string | undefined)[] {
    if (answer && view) {
      const hint = suggestion && `${t().hint}: ${describeMove(suggestion)}`;
      return [hint, ...describeChances(answer, view)];
    }
    if (isWarmingUp) return [t().warmingUp];
    if (!isTapped) return [];
    if (!isAsked) return [t().notYourTurn];
    return [failure ? refusalText(failure) : t().thinking];
  }

  return { onHint, suggestion, words: remarks().filter(Boolean).join(" · ") };
}
