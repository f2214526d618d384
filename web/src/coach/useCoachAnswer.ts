import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "../net/api";
import type { RefusalCode } from "../net/refusals";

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
