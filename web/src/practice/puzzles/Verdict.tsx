import { coachTexts } from "../../coach";
import { formatAmount, type Names } from "../../game-kit";
import { gameOf } from "../../games";
import { formatNet } from "../../lib/i18n";
import { Icon } from "../../ui";
import type { Answer, MarkedAnswer, View } from "../../wire";
import { t } from "./texts";
import "./puzzles.css";

const MOST_SHOWN = 3;

/** The places of the best answers, with the player's own always among them. */
export function placesShown({ given, solution }: MarkedAnswer): number[] {
  const best = [...solution.answers.keys()].slice(0, MOST_SHOWN);
  return best.includes(given) ? best : [...best.slice(0, -1), given];
}

interface Props {
  marked: MarkedAnswer;
  view: View;
  names: Names;
}

/** Right or wrong, what the moves are worth, and why the best is better. It lies as a hint does. */
export function Verdict({ marked, view, names }: Props) {
  const wording = gameOf(view).coach;
  if (!wording) return null;
  const { describeMove, describeReason, stakes } = wording;
  const { answers, reason } = marked.solution;
  const [best, given] = [answers[0], answers[marked.given]] as [Answer, Answer];
  const loss = Math.round((best.stakes - given.stakes) * 10) / 10;
  const isSized = !!best.move.chips && given.move.verb === best.move.verb;
  const praise = isSized ? t().rightKind : given === best ? t().right : t().alsoRight;
  const blame = given.is_unmeasured
    ? coachTexts().notTheBest
    : t().wrongBy(formatAmount(loss, stakes));
  return (
    <div class="coach-line puzzle-verdict" data-open data-right={given.is_right || undefined}>
      <h2>
        <Icon name={given.is_right ? "check" : "close"} />
        {given.is_right ? praise : blame}
      </h2>
      <ol aria-label={t().answers}>
        {placesShown(marked).map((place) => {
          const answer = answers[place] as Answer;
          const role = answer === best ? "best" : answer === given ? "yours" : "other";
          return (
            <li key={place} data-role={role}>
              <small>{t()[role]}</small> <b>{describeMove(answer.move)}</b>{" "}
              {!answer.is_unmeasured &&
                `${formatNet(answer.stakes)} ${stakes(Math.abs(answer.stakes))}`}
            </li>
          );
        })}
      </ol>
      {reason && <p>{describeReason(reason, best.move, names)}</p>}
    </div>
  );
}
