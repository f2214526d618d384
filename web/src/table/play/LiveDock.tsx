import { boardTexts } from "../../board";
import { CoachLine, type useCoach } from "../../coach";
import { EventDock, type TableEvent } from "../../events";
import { namesOf } from "../../game-kit";
import { gameOf } from "../../games";
import { Button } from "../../ui";
import type { ResultSwitch } from "../results/useResultPanel";
import type { TableClient, TableProps } from "../TableClient";
import { IdleDock, type TableActions } from "./IdleDock";

export interface DockActions extends TableActions {
  /** Missing at an ordinary table. */
  event?: TableEvent;
  onStandings: () => void;
}

interface Props extends TableProps, DockActions {
  panel: ResultSwitch;
  coach: ReturnType<typeof useCoach>;
}

/** Whether the dock holds the viewer's cards and moves. */
export function hasControls({ view, mySeat }: TableClient): boolean {
  const presence = mySeat.value?.presence;
  const isPresent = presence === "here" || presence === "sitting_out";
  return isPresent && view.value?.result === null && view.value.seat !== null;
}

function BetweenGames({ event, panel, ...props }: Props) {
  const resultSwitch = props.table.view.value?.result && (
    <Button tone="quiet" aria-keyshortcuts="V" onClick={panel.toggle}>
      {panel.isOpen ? boardTexts().showTable : boardTexts().showResult}
    </Button>
  );
  return event ? (
    <EventDock {...props} event={event} seat={props.table.mySeat.value}>
      {resultSwitch}
    </EventDock>
  ) : (
    <IdleDock {...props}>{resultSwitch}</IdleDock>
  );
}

/** What lies below the mat: the viewer's controls, or else what they can do meanwhile. */
export function LiveDock(props: Props) {
  const { table, info, coach } = props;
  const view = table.view.value;
  const game = view && gameOf(view);
  const isPlaying = hasControls(table);
  const isHeld = info.wait || info.pause || info.solo?.is_paused || table.status.value !== "live";
  return (
    <section
      class="mat-dock"
      aria-label={boardTexts().controls}
      tabIndex={-1}
      // The notice of a wait covers the cards that a move would answer.
      inert={isPlaying && !!(info.wait || info.pause)}
      data-paused={(isPlaying && !!info.pause) || undefined}
    >
      {coach && <CoachLine coach={coach} />}
      {isPlaying && game ? (
        <game.Controls
          key={info.deal?.id}
          view={view}
          names={namesOf(info.deal?.players ?? [])}
          deal={info.deal?.id}
          autoMoves={isHeld ? "held" : info.solo ? "solo" : "allowed"}
          suggestion={coach?.suggestion}
          onMove={(move) => table.play(move)}
        />
      ) : (
        <BetweenGames {...props} />
      )}
    </section>
  );
}
