import { useState } from "preact/hooks";
import { GameLogDialog } from "../../board/GameLog";
import { StillBoard } from "../../board/StillBoard";
import { t as board } from "../../board/texts";
import { CardRow } from "../../cards/Card";
import { t as coach } from "../../coach/texts";
import { useCoachAnswer } from "../../coach/useCoachAnswer";
import { namesOf } from "../../game-kit/descriptor";
import { formatAmount, POINTS } from "../../game-kit/houseRules";
import { usePoints } from "../../game-kit/points";
import { gameOf } from "../../games";
import { formatDate, formatTime } from "../../lib/dates";
import { links, type PageProps, route } from "../../lib/router";
import { nameOf } from "../../session/names";
import { canReview, useGameTitle } from "../../session/room";
import { BackArrow } from "../../ui/BackArrow";
import { IconButton } from "../../ui/Button";
import { Loaded } from "../../ui/Loaded";
import type { Replay } from "../../wire";
import { fetchReplay, fetchReview } from "../api";
import { t as history } from "../texts";
import { frameAt } from "./frames";
import { Narration } from "./Narration";
import { PlaybackControls } from "./PlaybackControls";
import { NoteWords, ReviewDialog } from "./Review";
import { ShareDialog } from "./ShareDialog";
import { t } from "./texts";
import "./replay.css";

function Viewer({ replay }: { replay: Replay }) {
  const [index, setIndex] = useState(0);
  usePoints(replay.is_for_points);
  const frame = frameAt(replay.steps, index);
  const { view } = frame;
  const game = gameOf(view);
  const isResult = frame.kind === "result";
  const hasPlayed = replay.seat !== null;
  const isReviewable = hasPlayed && canReview(view.game) && !!game.coach;
  const startsWithReview = isReviewable && route.peek().page === "review";
  const [opened, open] = useState<"log" | "share" | "review" | null>(
    startsWithReview ? "review" : null,
  );
  // A review is hard work for the server, so it waits until somebody wants it.
  const [attempt, setAttempt] = useState(startsWithReview ? 1 : 0);
  const review = useCoachAnswer(attempt ? String(attempt) : null, () => fetchReview(replay.id));
  const notes = review.answer?.notes ?? [];
  const note = notes.find(({ step }) => step === index);
  const close = () => open(null);
  const players = replay.players.map((player) => ({ ...player, name: nameOf(player) }));
  const names = namesOf(players);

  function openReview() {
    if (!attempt || review.failure) setAttempt(attempt + 1);
    open("review");
  }

  return (
    <div class="replay table-page">
      <header class="replay-bar">
        <BackArrow orElse={hasPlayed ? links.history : links.home} />
        <h1>
          <span class="one-line">{t().title(useGameTitle(view.game))}</span>
          <small class="one-line">
            {formatDate(replay.ended_at)}, {formatTime(replay.ended_at)} ·{" "}
            {history().stake(formatAmount(view.stake, replay.is_for_points ? POINTS : undefined))}
          </small>
        </h1>
        {isReviewable && <IconButton icon="bulb" label={coach().review} onClick={openReview} />}
        <IconButton icon="log" label={board().log} onClick={() => open("log")} />
        <IconButton icon="share" label={t().shareAndKeep} onClick={() => open("share")} />
      </header>
      <main class="table-main">
        <div class="mat-stage" data-game={view.game}>
          <StillBoard view={view} players={players} showsResult={isResult} />
          <div class="mat-dock">
            {game.hasHand && view.seat !== null && !isResult && (
              <figure class="replay-hand" aria-label={t().yourHand}>
                <CardRow cards={game.ownCards(view)} />
              </figure>
            )}
            <Narration
              frame={frame}
              names={names}
              remark={note && <NoteWords note={note} view={view} names={names} />}
            />
            <PlaybackControls
              marks={notes.map(({ step }) => step)}
              index={index}
              last={replay.steps.length}
              onSeek={setIndex}
            />
          </div>
        </div>
      </main>
      {opened === "review" && (
        <ReviewDialog {...{ review, view, names }} onSeek={setIndex} onClose={close} />
      )}
      {opened === "share" && <ShareDialog id={replay.id} onClose={close} />}
      {opened === "log" && <GameLogDialog view={view} names={names} onClose={close} />}
    </div>
  );
}

export default function ReplayPage({ subject }: PageProps) {
  return (
    <Loaded load={() => fetchReplay(subject.toUpperCase())} isWholePage>
      {(replay) => <Viewer replay={replay} />}
    </Loaded>
  );
}
