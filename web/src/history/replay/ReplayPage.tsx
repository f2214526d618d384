import { useState } from "preact/hooks";
import { GameLogDialog } from "../../board/GameLog";
import { t as board } from "../../board/texts";
import { t as coach } from "../../coach/texts";
import { useCoachAnswer } from "../../coach/useCoachAnswer";
import { gameOf } from "../../games";
import { formatDate, formatTime } from "../../lib/dates";
import { formatChips } from "../../lib/i18n";
import { links, type PageProps, route } from "../../lib/router";
import { nameOf } from "../../session/names";
import { useGameTitle } from "../../session/room";
import { Icon, type IconName } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { HomeButton } from "../../ui/Page";
import type { Replay } from "../../wire";
import { fetchReplay, fetchReview } from "../api";
import { t as history } from "../texts";
import { frameAt } from "./frames";
import { Narration } from "./Narration";
import { PlaybackControls } from "./PlaybackControls";
import { NoteWords, ReviewDialog } from "./Review";
import { ShareDialog } from "./ShareDialog";
import { Stage } from "./Stage";
import { t } from "./texts";
import "./replay.css";

function BarButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => void;
}) {
  return (
    <button type="button" class="btn btn-quiet btn-icon" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

function Viewer({ replay }: { replay: Replay }) {
  const [index, setIndex] = useState(0);
  const frame = frameAt(replay.steps, index);
  const { view } = frame;
  const hasPlayed = replay.seat !== null;
  const isReviewable = hasPlayed && !!gameOf(view).coach;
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
  const names = players.map(({ name }) => name);

  function openReview() {
    if (!attempt || review.failure) setAttempt(attempt + 1);
    open("review");
  }

  return (
    <div class="replay table-page">
      <header class="replay-bar">
        {hasPlayed ? (
          <a
            class="btn btn-quiet btn-icon"
            href={links.history}
            aria-label={history().titles.history}
          >
            <Icon name="back" />
          </a>
        ) : (
          <HomeButton />
        )}
        <h1>
          <span class="one-line">{t().title(useGameTitle(view.game))}</span>
          <small class="one-line">
            {formatDate(replay.ended_at)}, {formatTime(replay.ended_at)} ·{" "}
            {history().stake(formatChips(view.stake))}
          </small>
        </h1>
        {isReviewable && <BarButton icon="bulb" label={coach().review} onClick={openReview} />}
        <BarButton icon="log" label={board().log} onClick={() => open("log")} />
        <BarButton icon="share" label={t().shareAndKeep} onClick={() => open("share")} />
      </header>
      <main class="table-main">
        <Stage frame={frame} players={players}>
          <Narration
            frame={frame}
            names={names}
            remark={note && <NoteWords note={note} view={view} />}
          />
          <PlaybackControls
            marks={notes.map(({ step }) => step)}
            index={index}
            last={replay.steps.length}
            onSeek={setIndex}
          />
        </Stage>
      </main>
      {opened === "review" && (
        <ReviewDialog review={review} view={view} onSeek={setIndex} onClose={close} />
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
