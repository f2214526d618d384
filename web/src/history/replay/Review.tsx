import { t as coach } from "../../coach/texts";
import type { CoachRequest } from "../../coach/useCoachAnswer";
import { gameOf } from "../../games";
import { formatChips } from "../../lib/i18n";
import { refusalText } from "../../net/refusals";
import { Button } from "../../ui/Button";
import { StackedDialog } from "../../ui/Dialog";
import type { Note, Review, View } from "../../wire";
import { t } from "./texts";

/** The move that was played, the better one, and what the difference cost. */
export function NoteWords({ note, view }: { note: Note; view: View }) {
  const wording = gameOf(view).coach;
  if (!wording) return null;
  const { describeMove, stakes } = wording;
  const { stakes_lost, margin } = note;
  return (
    <span class="replay-note">
      <span>{t().played(describeMove(note.played))}</span>{" "}
      <b>{t().better(describeMove(note.better))}</b>{" "}
      <span>{t().lost(formatChips(stakes_lost), formatChips(margin), stakes(stakes_lost))}</span>
    </span>
  );
}

interface Props {
  review: CoachRequest<Review>;
  view: View;
  onSeek: (step: number) => void;
  onClose: () => void;
}

function statusOf({ answer, failure, isWarmingUp }: CoachRequest<Review>): string {
  if (answer) return answer.notes.length ? t().costliest : t().nothingToSay;
  if (failure) return refusalText(failure);
  return isWarmingUp ? coach().warmingUp : coach().thinking;
}

export function ReviewDialog({ review, view, onSeek, onClose }: Props) {
  function show(step: number) {
    onSeek(step);
    onClose();
  }
  return (
    <StackedDialog title={coach().review} onClose={onClose}>
      <p role="status">{statusOf(review)}</p>
      {review.answer?.notes.map((note) => (
        <Button key={note.step} class="replay-jump" onClick={() => show(note.step)}>
          <b class="replay-step">
            <small>{t().step}</small> {note.step}
          </b>{" "}
          <NoteWords note={note} view={view} />
        </Button>
      ))}
      <p class="hint">{t().howJudged}</p>
    </StackedDialog>
  );
}
