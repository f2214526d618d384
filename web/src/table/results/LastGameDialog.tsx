import { useContext, useState } from "preact/hooks";
import { type Ending, ResultAccount } from "../../board";
import { request } from "../../net/api";
import { loadChunk } from "../../net/upgrade";
import { nameOf } from "../../session";
import { Button, Dialog, Loaded, WayBack } from "../../ui";
import type { Replay, Step } from "../../wire";
import type { TableDialogProps } from "../TableClient";
import { ReviewButton } from "./ReviewButton";
import { ReplayViewerLoader } from "./replayViewer";
import { t } from "./texts";
import type { LastGame } from "./useLastGame";
import "./last-game.css";

/** `overtaken` is the result, for somebody who was reading it on the mat when the next deal came. */
export type LastGameTab = "result" | "overtaken" | "replay" | "review";

const fetchReplay = (id: string) => request<Replay>("GET", `games/${id}`);

async function fetchEnding(id: string): Promise<Ending> {
  const { steps, players } = await fetchReplay(id);
  const { view } = steps.at(-1) as Step;
  return { view, players: players.map((player) => ({ ...player, name: nameOf(player) })) };
}

function ReplayOf({ id, startsWithReview }: { id: string; startsWithReview: boolean }) {
  const loadViewer = useContext(ReplayViewerLoader);
  return (
    <Loaded load={() => Promise.all([fetchReplay(id), loadChunk(loadViewer())])}>
      {([replay, { Viewer }]) => <Viewer replay={replay} startsWithReview={startsWithReview} />}
    </Loaded>
  );
}

interface Props extends TableDialogProps {
  game: LastGame;
  firstTab: LastGameTab;
}

/** A finished game's result, replay and review, over the table, where the player keeps their seat. */
export function LastGameDialog({ info, game, firstTab, onClose }: Props) {
  const [tab, show] = useState(firstTab);
  // A game that ends meanwhile does not take this one's place, but a card may yet be shown in it.
  const [kept] = useState({ game });
  if (game.id === kept.game.id) kept.game = game;
  const { id, ending } = kept.game;

  const drawResult = ({ view, players }: Ending) => (
    <div class="last-result">
      {tab === "overtaken" && <p class="hint">{t().nextHasBegun}</p>}
      <ResultAccount view={view} players={players} />
      <footer>
        <Button icon="play" onClick={() => show("replay")}>
          {t().replay}
        </Button>
        <ReviewButton view={view} info={info} onClick={() => show("review")} />
      </footer>
    </div>
  );

  return (
    <Dialog title={t().lastGame} onClose={onClose}>
      {tab === "replay" || tab === "review" ? (
        <WayBack.Provider value={onClose}>
          <ReplayOf id={id} startsWithReview={tab === "review"} />
        </WayBack.Provider>
      ) : ending ? (
        drawResult(ending)
      ) : (
        <Loaded load={() => fetchEnding(id)}>{drawResult}</Loaded>
      )}
    </Dialog>
  );
}
