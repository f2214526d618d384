import { useState } from "preact/hooks";
import { formatChips } from "../i18n";
import { links, type PageProps } from "../router";
import { useGameTitle } from "../session/room";
import { GameLog } from "../table/log/GameLog";
import { t as log } from "../table/log/texts";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import { HomeButton } from "../ui/Page";
import type { Replay } from "../wire";
import { fetchReplay } from "./calls";
import { formatDate, formatTime, nameOf } from "./format";
import { frameAt } from "./replay/frames";
import { Narration } from "./replay/Narration";
import { ShareDialog } from "./replay/ShareDialog";
import { Stage } from "./replay/Stage";
import { Transport } from "./replay/Transport";
import { t } from "./replay/texts";
import { t as past } from "./texts";
import "./replay/replay.css";

function Viewer({ replay }: { replay: Replay }) {
  const [index, setIndex] = useState(0);
  const [opened, open] = useState<"log" | "share" | null>(null);
  const close = () => open(null);
  const frame = frameAt(replay.steps, index);
  const { view } = frame;
  const players = replay.players.map((player) => ({ ...player, name: nameOf(player) }));
  const names = players.map(({ name }) => name);
  return (
    <div class="replay table-page">
      <header class="replay-bar">
        {replay.seat === null ? (
          <HomeButton />
        ) : (
          <a class="btn btn-quiet btn-icon" href={links.history} aria-label={past().titles.history}>
            <Icon name="back" />
          </a>
        )}
        <h1>
          <span class="one-line">{t().title(useGameTitle(view.game))}</span>
          <small class="one-line">
            {formatDate(replay.ended_at)}, {formatTime(replay.ended_at)} ·{" "}
            {past().stake(formatChips(view.stake))}
          </small>
        </h1>
        <button
          type="button"
          class="btn btn-quiet btn-icon"
          aria-label={log().title}
          onClick={() => open("log")}
        >
          <Icon name="log" />
        </button>
        <button
          type="button"
          class="btn btn-quiet btn-icon"
          aria-label={t().shareAndKeep}
          onClick={() => open("share")}
        >
          <Icon name="share" />
        </button>
      </header>
      <main class="table-main">
        <Stage frame={frame} players={players}>
          <Narration frame={frame} names={names} />
          <Transport index={index} last={replay.steps.length} onSeek={setIndex} />
        </Stage>
      </main>
      {opened === "share" && <ShareDialog id={replay.id} onClose={close} />}
      {opened === "log" && (
        <Dialog title={log().title} onClose={close}>
          <GameLog view={view} names={names} />
        </Dialog>
      )}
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
