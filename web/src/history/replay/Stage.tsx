import type { ComponentChildren } from "preact";
import { Board } from "../../board/Board";
import { ResultPanel } from "../../board/ResultPanel";
import { Seat } from "../../board/Seat";
import { CardRow } from "../../cards/Card";
import { gameOf } from "../../games";
import type { Participant } from "../../wire";
import type { Frame } from "./frames";
import { t } from "./texts";
import "../../board/stage.css";

interface Props {
  frame: Frame;
  players: readonly Participant[];
  /** What goes in the dock, under the viewer's hand. */
  children: ComponentChildren;
}

/** The mat as it was in one frame. */
export function Stage({ frame: { kind, view }, players, children }: Props) {
  const { Centre, hasHand, ownCards } = gameOf(view);
  const isResult = kind === "result";
  const drawPlace = (seat: number) =>
    players[seat] && <Seat player={players[seat]} dealt={{ view, seat }} />;
  return (
    <div class="mat-stage" data-game={view.game}>
      <div class="mat-floor" inert={isResult}>
        <Board seats={players.length} bottom={view.seat ?? 0} drawPlace={drawPlace}>
          <Centre view={view} names={players.map(({ name }) => name)} />
        </Board>
      </div>
      {isResult && <ResultPanel view={view} players={players} />}
      <div class="mat-dock">
        {hasHand && view.seat !== null && !isResult && (
          <figure class="replay-hand" aria-label={t().yourHand}>
            <CardRow cards={ownCards(view)} />
          </figure>
        )}
        {children}
      </div>
    </div>
  );
}
