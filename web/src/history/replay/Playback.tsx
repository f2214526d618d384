import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BoardPage, frameAt, StillBoard } from "../../board";
import { CardRow } from "../../cards";
import { namesOf } from "../../game-kit";
import { gameOf } from "../../games";
import { Button } from "../../ui";
import type { Participant, Step } from "../../wire";
import { Narration } from "./Narration";
import { PlaybackControls } from "./PlaybackControls";
import { t } from "./texts";
import "./replay.css";
import "./compact.css";

interface Props {
  title: string;
  subtitle: string;
  /** Where the back arrow leads somebody who came from outside. */
  back: string;
  steps: readonly Step[];
  players: readonly Participant[];
  /** Every seat's dealt cards, where the viewer may turn them up. */
  hands: readonly string[] | null;
  index: number;
  onSeek: (index: number) => void;
  /** The steps that the coach has a note on, and its note on this one. */
  marks?: number[];
  remark?: ComponentChildren;
  /** More buttons: for the bar, and for beside the slider. */
  actions?: ComponentChildren;
  tool?: ComponentChildren;
}

/** A whole page that steps through a finished game. */
export function Playback(props: Props) {
  const { title, subtitle, back, actions, steps, players, hands, index } = props;
  const [isFaceUp, setFaceUp] = useState(false);
  const frame = frameAt(steps, index);
  const game = gameOf(frame.view);
  const dealt = hands?.map((hand) => hand.split(" "));
  const view = (isFaceUp && dealt && game.turnUp?.(frame.view, dealt)) || frame.view;
  const isResult = frame.kind === "result";
  const names = namesOf(players);
  const faceUpSwitch = dealt && game.turnUp && (
    <Button tone="quiet" icon="eye" aria-pressed={isFaceUp} onClick={() => setFaceUp(!isFaceUp)}>
      {t().faceUp}
    </Button>
  );

  return (
    <BoardPage class="replay" {...{ title, subtitle, back, actions, view, names }}>
      <div class="mat-stage" data-game={view.game}>
        <StillBoard view={view} players={players} showsResult={isResult} />
        <div class="mat-dock">
          {game.hasHand && view.seat !== null && !isResult && (
            <figure class="replay-hand" aria-label={t().yourHand}>
              <CardRow cards={game.ownCards(view)} />
            </figure>
          )}
          <Narration frame={frame} names={names} remark={props.remark} />
          <PlaybackControls
            marks={props.marks ?? []}
            index={index}
            last={steps.length}
            onSeek={props.onSeek}
          >
            {faceUpSwitch}
            {props.tool}
          </PlaybackControls>
        </div>
      </div>
    </BoardPage>
  );
}
