import { type CoachRequest, coachTexts } from "../../coach";
import { formatAmount, type Names } from "../../game-kit";
import { gameOf } from "../../games";
import { refusalText } from "../../net/refusals";
import { Button, StackedDialog } from "../../ui";
import type { Note, Review, View } from "../../wire";
import { t } from "./texts";

/** The move that was played, the better one and why, and what the difference cost. */
export function NoteWords({ note, view, names }: { note: Note; view: View; names: Names }) {
  const wording = gameOf(view).coach;
  if (!wording) return null;
  const { describeMove, describeReason, stakes } = wording;
  const { played, better, stakes_lost, reason } = note;
  const why = reason && describeReason(reason, better, names);
  return (
    <span class="replay-note">
      <span>
        {t().played(describeMove(played))} · {t().lost(formatAmount(stakes_lost, stakes))}
      </span>{" "}
      <b>{t().better(describeMove(better))}</b> {why && <small>{why}</small>}
    </span>
  );
}

/** The profile's figure for this game, where that is more than one note's. */
function Total({ review, view }: { review: Review; view: View }) {
  const mistakes = review.notes.length + review.lesser_notes.length;
  if (mistakes < 2) return null;
  return <p>{t().inAll(mistakes, formatAmount(review.stakes_lost, gameOf(view).coach?.stakes))}</p>;
}

interface Props {
  review: CoachRequest<Review>;
  view: View;
  names: Names;
  onSeek: (step: number) => void;
  onClose: () => void;
}

function statusOf({ answer, failure, isWarmingUp }: CoachRequest<Review>): string {
  if (answer) return answer.notes.length ? t().costliest : t().nothingToSay;
  if (failure) return refusalText(failure);
  return isWarmingUp ? coachTexts().warmingUp : coachTexts().thinking;
}

export function ReviewDialog({ review, view, names, onSeek, onClose }: Props) {
  function show(step: number) {
    onSeek(step);
    onClose();
  }
  return (
    <StackedDialog title={coachTexts().review} onClose={onClose}>
      <p role="status">{statusOf(review)}</p>
      {review.answer?.notes.map((note) => (
        <Button key={note.step} class="replay-jump" onClick={() => show(note.step)}>
          <b class="replay-step">
            <small>{t().step}</small> {note.step}
          </b>{" "}
          <NoteWords note={note} view={view} names={names} />
        </Button>
      ))}
      {review.answer && <Total review={review.answer} view={view} />}
      <p class="hint">{t().howJudged}</p>
    </StackedDialog>
  );
}
