import type { ComponentChildren } from "preact";
import { namesOf } from "../game-kit";
import { gameOf } from "../games";
import type { Participant, View } from "../wire";
import { Board } from "./Board";
import { ResultPanel } from "./ResultPanel";
import { Seat } from "./Seat";

interface Props {
  view: View;
  players: readonly Participant[];
  showsResult: boolean;
  /** What lies in the mat's corners. */
  tools?: ComponentChildren;
  /** What goes under the result. */
  footer?: ComponentChildren;
}

/** One view of a game that is at no table, as in a lesson or a replay. It goes in a `.mat-stage`. */
export function StillBoard({ view, players, showsResult, tools, footer }: Props) {
  const { Centre } = gameOf(view);
  const drawPlace = (seat: number) =>
    players[seat] && <Seat player={players[seat]} dealt={{ view, seat }} />;
  return (
    <>
      <div class="mat-floor" inert={showsResult}>
        <Board seats={players.length} bottom={view.seat ?? 0} drawPlace={drawPlace} tools={tools}>
          <Centre view={view} names={namesOf(players)} />
        </Board>
      </div>
      {showsResult && <ResultPanel view={view} players={players} footer={footer} />}
    </>
  );
}
