import { useState } from "preact/hooks";
import { frameAt } from "../../board/frames";
import { t as coach } from "../../coach/texts";
import { useCoachAnswer } from "../../coach/useCoachAnswer";
import { namesOf } from "../../game-kit/descriptor";
import { formatAmount, POINTS } from "../../game-kit/houseRules";
import { usePoints } from "../../game-kit/points";
import { gameOf } from "../../games";
import { formatDate, formatTime } from "../../lib/dates";
import { links, type PageProps, route } from "../../lib/router";
import { useKept } from "../../lib/visits";
import { nameOf } from "../../session/names";
import { canReview, useGameTitle } from "../../session/room";
import { Button, IconButton } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import type { Replay } from "../../wire";
import { fetchReplay, fetchReview } from "../api";
import { t as history } from "../texts";
import { Playback } from "./Playback";
import { RetryDialog } from "./RetryDialog";
import { NoteWords, ReviewDialog } from "./Review";
import { ShareDialog } from "./ShareDialog";
import { t } from "./texts";

const SUBJECT = /^(.*?)(?:-(\d+))?$/;

/** `linkedStep` is where the link leads, which is usually one of the player's mistakes. */
function Viewer({ replay, linkedStep }: { replay: Replay; linkedStep?: number }) {
  // Kept, so that Back from a retry finds the step that it began at.
  const [sought, seek] = useKept<number>("step");
  const index = sought ?? Math.min(linkedStep ?? 0, replay.steps.length);
  const setIndex = (step: number) => seek(() => step);
  usePoints(replay.is_for_points);
  const { view } = frameAt(replay.steps, index);
  const game = gameOf(view);
  // A hand can win at the deal, and then there is nothing to try.
  const hasMoves = replay.steps.length > 1;
  const hasPlayed = replay.seat !== null;
  const isReviewable = hasPlayed && canReview(view.game) && !!game.coach;
  const startsWithReview = isReviewable && route.peek().page === "review";
  const [opened, open] = useState<"retry" | "share" | "review" | null>(
    startsWithReview ? "review" : null,
  );
  const wantsNote = isReviewable && linkedStep !== undefined;
  // A review is hard work for the server, so it waits until somebody wants it.
  const [attempt, setAttempt] = useState(startsWithReview || wantsNote ? 1 : 0);
  const review = useCoachAnswer(attempt ? String(attempt) : null, () => fetchReview(replay.id));
  const notes = review.answer?.notes ?? [];
  const note = [...notes, ...(review.answer?.lesser_notes ?? [])].find(
    ({ step }) => step === index,
  );
  const close = () => open(null);
  const players = replay.players.map((player) => ({ ...player, name: nameOf(player) }));
  const names = namesOf(players);
  const stake = history().stake(
    formatAmount(view.stake, replay.is_for_points ? POINTS : undefined),
  );

  function openReview() {
    if (!attempt || review.failure) setAttempt(attempt + 1);
    open("review");
  }

  return (
    <>
      <Playback
        title={t().title(useGameTitle(view.game))}
        subtitle={`${formatDate(replay.ended_at)}, ${formatTime(replay.ended_at)} · ${stake}`}
        back={hasPlayed ? links.history : links.home}
        steps={replay.steps}
        players={players}
        hands={replay.hands}
        index={index}
        onSeek={setIndex}
        marks={notes.map(({ step }) => step)}
        remark={note && <NoteWords note={note} view={view} names={names} />}
        actions={
          <>
            {isReviewable && <IconButton icon="bulb" label={coach().review} onClick={openReview} />}
            <IconButton icon="share" label={t().shareAndKeep} onClick={() => open("share")} />
          </>
        }
        tool={
          hasMoves && (
            <Button tone="quiet" icon="undo" aria-haspopup="dialog" onClick={() => open("retry")}>
              {t().retryShort}
            </Button>
          )
        }
      />
      {opened === "review" && (
        <ReviewDialog {...{ review, view, names }} onSeek={setIndex} onClose={close} />
      )}
      {opened === "share" && (
        <ShareDialog id={replay.id} isAtClub={replay.is_at_club} onClose={close} />
      )}
      {opened === "retry" && (
        <RetryDialog replay={replay} names={names} index={index} onClose={close} />
      )}
    </>
  );
}

export default function ReplayPage({ subject }: PageProps) {
  const [, id = "", step] = SUBJECT.exec(subject) ?? [];
  return (
    <Loaded load={() => fetchReplay(id.toUpperCase())} isWholePage>
      {(replay) => <Viewer replay={replay} linkedStep={step ? Number(step) : undefined} />}
    </Loaded>
  );
}
