import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type GameProps, namesOf } from "../game-kit";
import { gameOf } from "../games";
import { BackArrow, IconButton } from "../ui";
import type { Participant, View } from "../wire";
import { Board } from "./Board";
import { GameLogDialog } from "./GameLog";
import { LargeModeSwitch } from "./LargeModeSwitch";
import { ResultPanel } from "./ResultPanel";
import { Seat } from "./Seat";
import { t } from "./texts";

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
  const drawPlace = (seat: number) => {
    const player = players[seat];
    const mark = player?.had_stand_in && t().standIn;
    return player && <Seat player={player} dealt={{ view, seat }} mark={mark} />;
  };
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

interface BoardPageProps extends GameProps<View> {
  class: string;
  title: string;
  subtitle: string;
  /** Where the back arrow leads somebody who came from outside. */
  back: string;
  /** More buttons for the bar. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A whole page for a game that is at no table. Its bar has the way back and the game's log. */
export function BoardPage({ view, names, ...props }: BoardPageProps) {
  const [isLogOpen, setLogOpen] = useState(false);
  return (
    <div class={`${props.class} board-page table-page`}>
      <header>
        <BackArrow orElse={props.back} />
        <h1>
          <span class="one-line">{props.title}</span>
          <small class="one-line">{props.subtitle}</small>
        </h1>
        <LargeModeSwitch />
        <IconButton icon="log" label={t().log} onClick={() => setLogOpen(true)} />
        {props.actions}
      </header>
      <main class="table-main">{props.children}</main>
      {isLogOpen && <GameLogDialog view={view} names={names} onClose={() => setLogOpen(false)} />}
    </div>
  );
}
