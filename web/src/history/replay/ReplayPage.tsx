import { useState } from "preact/hooks";
import { frameAt } from "../../board";
import { coachTexts, useCoachAnswer } from "../../coach";
import { formatAmount, namesOf, POINTS, usePoints } from "../../game-kit";
import { gameOf } from "../../games";
import { formatDate, formatTime } from "../../lib/dates";
import { links, type PageProps, route } from "../../lib/router";
import { useKept } from "../../lib/visits";
import { canReview, nameOf, useGameTitle } from "../../session";
import { ShareLink } from "../../sharing";
import { Button, Icon, IconButton, Loaded, StackedDialog } from "../../ui";
import type { Replay } from "../../wire";
import { fetchReplay, fetchReview, recordUrl } from "../api";
import { t as history } from "../texts";
import { Playback } from "./Playback";
import { RetryDialog } from "./RetryDialog";
import { NoteWords, ReviewDialog } from "./Review";
import { t } from "./texts";

const SUBJECT = /^(.*?)(?:-(\d+))?$/;

interface Props {
  id: string;
  isAtClub?: boolean;
  onClose: () => void;
}

function ShareDialog({ id, isAtClub, onClose }: Props) {
  return (
    <StackedDialog title={t().shareAndKeep} onClose={onClose}>
      <p>{isAtClub ? t().whatClubSees : t().whatOthersSee}</p>
      <ShareLink link={links.replay(id)} label={t().link} />
      <a class="btn" href={recordUrl(id)} download>
        <Icon name="download" />
        {t().download}
      </a>
      <p class="hint">
        {t().howToVerify} <code class="command">chieubai verify chieubai-{id}.json</code>
      </p>
    </StackedDialog>
  );
}

interface ViewerProps {
  replay: Replay;
  /** Where the link leads, which is usually one of the player's mistakes. */
  linkedStep?: number;
  startsWithReview: boolean;
}

/** It is a page of its own, and is also shown over a table. */
export function Viewer({ replay, linkedStep, ...wanted }: ViewerProps) {
  // Kept, so that Back from a retry finds the step that it began at.
  const [sought, seek] = useKept<number>(`step of ${replay.id}`);
  const index = sought ?? Math.min(linkedStep ?? 0, replay.steps.length);
  const setIndex = (step: number) => seek(() => step);
  usePoints(replay.is_for_points);
  const { view } = frameAt(replay.steps, index);
  const game = gameOf(view);
  // A hand can win at the deal, and then there is nothing to try.
  const hasMoves = replay.steps.length > 1;
  const hasPlayed = replay.seat !== null;
  const isReviewable = hasPlayed && canReview(view.game) && !!game.coach;
  const startsWithReview = isReviewable && wanted.startsWithReview;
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
            {isReviewable && (
              <IconButton icon="bulb" label={coachTexts().review} onClick={openReview} />
            )}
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
      {(replay) => (
        <Viewer
          replay={replay}
          linkedStep={step ? Number(step) : undefined}
          startsWithReview={route.peek().page === "review"}
        />
      )}
    </Loaded>
  );
}
