import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Board } from "../../board";
import { HintButton } from "../../coach";
import { namesOf } from "../../game-kit";
import { gameOf } from "../../games";
import { openDialogs } from "../../ui";
import type { SeatInfo } from "../../wire";
import { PauseNotice } from "../pausing/PauseControls";
import type { ResultSwitch } from "../results/useResultPanel";
import type { TableProps } from "../TableClient";
import { WaitNotice } from "../waiting/WaitNotice";
import { CornerButtons } from "./CornerButtons";
import { EmptyMat } from "./EmptyMat";
import type { TableActions } from "./IdleDock";
import { Place } from "./Place";
import { useLastWinner } from "./useLastWinner";
import { useToastRoom } from "./useToastRoom";

export interface SeatActions {
  /** Opens the dialog about a person, not a bot. */
  onPerson?: (seat: SeatInfo) => void;
}

interface Props extends TableProps, TableActions, SeatActions {
  panel: ResultSwitch;
  /** Missing while there is no coach. */
  onHint?: () => void;
  /** What is drawn among the seats and the cards of a game. */
  children: ComponentChildren;
}

/** A live table's mat: the seats, what lies between them, and the notice of a pause or a wait. */
export function LiveMat(props: Props) {
  const { table, info, panel, onPerson, onSit, onInvite, onHint, children } = props;
  const view = table.view.value;
  const game = view && gameOf(view);
  const names = namesOf(info.deal?.players ?? []);
  const lastWinner = useLastWinner(info.deal, view);
  const floor = useRef<HTMLDivElement>(null);
  const bottom = table.mySeat.value?.position ?? 0;
  useToastRoom(floor, [bottom, !view, !onHint].join());
  return (
    // A seat's dialog lies inside the mat, and may be open as the result comes.
    <div ref={floor} class="mat-floor" inert={panel.isOpen && openDialogs.value.length === 0}>
      <Board
        seats={info.settings.seats}
        bottom={bottom}
        tools={
          view && (
            <>
              {onHint && <HintButton onClick={onHint} />}
              <CornerButtons view={view} names={names} />
              {children}
            </>
          )
        }
        drawPlace={(position) => (
          <Place
            table={table}
            info={info}
            position={position}
            keepsLeavers={view !== null && !panel.isPutAside}
            onSit={onSit}
            onPerson={onPerson}
          />
        )}
      >
        {view && game ? (
          <game.Centre view={view} names={names} lastWinner={lastWinner} />
        ) : (
          <EmptyMat table={table} info={info} onCalled={onInvite} />
        )}
      </Board>
      {info.pause ? (
        <PauseNotice table={table} info={info} pause={info.pause} />
      ) : (
        <WaitNotice table={table} info={info} />
      )}
    </div>
  );
}
