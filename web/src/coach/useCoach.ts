import { useEffect, useMemo, useState } from "preact/hooks";
import type { Names } from "../game-kit";
import { gameOf } from "../games";
import { formatNet } from "../lib/i18n";
import { hasCoach, preference } from "../lib/preferences";
import { refusalOf } from "../net/api";
import { type RefusalCode, refusalText } from "../net/refusals";
import type { Hint, Move, View } from "../wire";
import { t } from "./texts";

/** The first tap turns these on, so a server works only for those who want a coach. */
const showsChances = preference("coach-chances", false);

const RETRY_MS = 1000;

export interface CoachRequest<Answer> {
  answer?: Answer;
  failure?: RefusalCode;
  isWarmingUp?: boolean;
}

/** Asks the coach once for each `question`, and again for as long as it is warming up. */
export function useCoachAnswer<Answer>(
  question: string | null,
  ask: () => Promise<Answer>,
): CoachRequest<Answer> {
  const [state, setState] = useState<CoachRequest<Answer> & { question?: string }>({});
  useEffect(() => {
    if (question === null) return;
    let isWanted = true;
    const attempt = async () => {
      const outcome: CoachRequest<Answer> = await ask().then(
        (answer) => ({ answer }),
        (error) => ({ failure: refusalOf(error) }),
      );
      if (!isWanted) return;
      const isWarmingUp = outcome.failure === "coach_not_ready";
      setState(isWarmingUp ? { question, isWarmingUp } : { question, ...outcome });
      if (isWarmingUp) setTimeout(() => isWanted && attempt(), RETRY_MS);
    };
    attempt();
    return () => {
      isWanted = false;
    };
  }, [question]);
  return state.question === question ? state : {};
}

export interface CoachOption {
  name: string;
  /** What the game is worth after the move, such as "+2.5 stakes". */
  worth?: string;
  isPicked: boolean;
  onPick: () => void;
}

export interface Coach {
  onHint: () => void;
  /** A new object at each tap, so that the controls take it up again. */
  suggestion?: Move;
  /** The best first. Empty until a hint has been asked for and has come. */
  options: CoachOption[];
  reason?: string;
  /** The chances and any close option, or else why there is no hint yet. */
  words: string;
  /** The words are the chances, which stay through the turn though no hint is open. */
  hasOnlyChances?: boolean;
}

/** A game that the coach can be asked about, at a table or not. */
interface Coached {
  view: { value: View | null };
  turn: { value: number };
  advise(turn: number): Promise<Hint>;
}

/**
 * Null unless the room and the table allow a coach, the viewer wants one and the game has one.
 * While the viewer `isBlind` to a card of their own, any advice would give it away.
 */
export function useCoach(
  table: Coached,
  names: Names,
  isAllowed: boolean,
  isBlind = false,
): Coach | null {
  const view = table.view.value;
  const turn = table.turn.value;
  const [tap, setTap] = useState({ turn: -1, retries: 0, option: 0, isOpen: false });
  const wording = view && gameOf(view).coach;
  const isOffered = isAllowed && hasCoach.value && !!wording;
  const isAsked = isOffered && !isBlind && !!view?.moves.length;
  const isTapped = tap.turn === turn && tap.isOpen;
  const isWanted = isAsked && (isTapped || (showsChances.value && wording.hasChances(view)));
  const { answer, failure, isWarmingUp } = useCoachAnswer(
    isWanted ? `${turn}/${tap.retries}` : null,
    () => table.advise(turn),
  );
  const hint = isTapped ? answer : undefined;
  const suggestion = useMemo(
    () => hint && { ...(hint.options?.[tap.option]?.move ?? hint.move) },
    [hint, tap],
  );
  if (!isOffered) return null;
  const { describeMove, describeReason, describeChances, stakes } = wording;

  /** A second tap puts the hint away, since it lies over a part of the table. */
  function onHint() {
    showsChances.value = true;
    setTap({ turn, retries: tap.retries + (failure ? 1 : 0), option: 0, isOpen: !hint });
  }

  function optionsOf({ move, options }: Hint): CoachOption[] {
    const listed: { move: Move; stakes?: number }[] = options?.length ? options : [{ move }];
    return listed.map((each, option) => {
      const worth = each.stakes === undefined ? undefined : Math.round(each.stakes * 10) / 10;
      return {
        name: describeMove(each.move),
        worth: worth === undefined ? undefined : `${formatNet(worth)} ${stakes(Math.abs(worth))}`,
        isPicked: option === tap.option,
        onPick: () => setTap({ ...tap, option }),
      };
    });
  }

  /** A close option that the reason does not name, and any chance that it does not give. */
  function besideReason(hint: Hint, view: View): string[] {
    const { code, against, chance } = hint.reason ?? {};
    const [, next, last] = (hint.options ?? []).map(({ move }) => describeMove(move));
    const unsaid = code === "close" ? last : against && describeMove(against) !== next && next;
    const tie = unsaid ? [t().asGood(unsaid)] : [];
    return typeof chance === "number" ? tie : [...tie, ...describeChances(hint, view)];
  }

  function remarks(): string[] {
    if (hint && view) return besideReason(hint, view);
    if (answer && view) return describeChances(answer, view);
    if (isWarmingUp) return [t().warmingUp];
    if (!isTapped) return [];
    if (!isAsked) return [isBlind ? t().openFirst : t().notYourTurn];
    return [failure ? refusalText(failure) : t().thinking];
  }

  return {
    onHint,
    suggestion,
    options: hint ? optionsOf(hint) : [],
    reason: hint?.reason ? describeReason(hint.reason, hint.move, names) : undefined,
    words: remarks().join(" · "),
    hasOnlyChances: !!answer && !hint,
  };
}
