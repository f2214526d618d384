import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CoachLine, HintButton, ReviewLink } from "../coach/pieces";
import { useCoach } from "../coach/useCoach";
import { gameOf } from "../games/registry";
import { hasShortcuts } from "../games/useKeys";
import { formatChips } from "../i18n";
import type { TableClient } from "../net/table";
import type { SeatInfo } from "../wire";
import { Announcer } from "./feel/Announcer";
import { Shout } from "./feel/Shout";
import { useShow } from "./feel/useShow";
import { useTurnCue } from "./feel/useTurnCue";
import { t as keyWords } from "./keys/texts";
import { useKeyboard } from "./keys/useKeyboard";
import { Board } from "./mat/Board";
import { Interval, type TableActions } from "./mat/Interval";
import { Place } from "./mat/Place";
import { namesOf } from "./mat/places";
import { Tools } from "./mat/Tools";
import { t } from "./mat/texts";
import { ResultSheet } from "./result/ResultSheet";
import "./mat/stage.css";

/** Long enough after the last cue to see it, before the result covers them. */
const RESULT_DELAY_MS = 1100;

/** Whether the result of `endedDeal` is open, and a switch for it. */
function useResultSheet(endedDeal: string | undefined, showMs: number) {
  const [choice, choose] = useState<{ deal?: string; isOpen: boolean }>({ isOpen: false });
  const isDecided = choice.deal === endedDeal;
  useEffect(() => {
    if (!endedDeal || isDecided) return;
    const timer = setTimeout(
      () => choose({ deal: endedDeal, isOpen: true }),
      showMs + RESULT_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [endedDeal, isDecided]);
  const isOpen = isDecided && choice.isOpen;
  return {
    isOpen,
    isPutAside: endedDeal !== undefined && isDecided && !isOpen,
    toggle: () => choose({ deal: endedDeal, isOpen: !isOpen }),
  };
}

interface Props extends TableActions {
  table: TableClient;
  /** What the person at a position is saying, drawn as a bubble by their seat. */
  speech?: (position: number) => ComponentChildren;
  /** Called when the seat of a person, not a bot, is tapped. */
  onPerson?: (seat: SeatInfo) => void;
}

/** A live table: the mat with its seats, and below it the dock with the viewer's controls. */
export function Mat({ table, speech, onPerson, ...actions }: Props) {
  const info = table.info.value;
  const view = table.view.value;
  const stage = useRef<HTMLDivElement>(null);
  const show = useShow(table, stage);
  const sheet = useResultSheet(view?.result ? info?.deal?.id : undefined, show.length.current);
  useTurnCue(table);
  useKeyboard(stage);
  const me = table.mySeat.value;
  const isPlaying =
    view?.result === null &&
    view.seat !== null &&
    (me?.presence === "here" || me?.presence === "sitting_out");
  const coach = useCoach(table, isPlaying);
  if (!info) return null;

  const game = view && gameOf(view);
  const players = info.deal?.players ?? [];
  const names = namesOf(players);

  return (
    <div
      ref={stage}
      class="mat-stage"
      data-live
      data-keys={hasShortcuts.value || undefined}
      data-game={info.settings.game}
      data-deal={info.deal?.number}
      data-turn={table.turn.value}
    >
      <div class="mat-floor" inert={sheet.isOpen}>
        <Board
          seats={info.settings.seats}
          bottom={me?.position ?? 0}
          tools={
            view && (
              <>
                {coach && <HintButton onClick={coach.onHint} />}
                <Tools view={view} names={names} />
              </>
            )
          }
          drawPlace={(position) => (
            <Place
              table={table}
              info={info}
              position={position}
              keepsLeavers={view !== null && !sheet.isPutAside}
              onSit={actions.onSit}
              speech={speech?.(position)}
              onPerson={onPerson}
            />
          )}
        >
          {view && game ? (
            <game.Centre view={view} names={names} />
          ) : (
            <p class="mat-note">{t().stake(formatChips(info.settings.stake))}</p>
          )}
        </Board>
        <Shout moment={show.moment} />
      </div>
      {view && sheet.isOpen && (
        <ResultSheet view={view} players={players}>
          {view.seat !== null && info.deal && <ReviewLink game={info.deal.id} />}
        </ResultSheet>
      )}
      <section class="mat-dock" aria-label={keyWords().controls} tabIndex={-1}>
        {coach && <CoachLine words={coach.words} />}
        {isPlaying && game ? (
          <game.Controls
            key={info.deal?.id}
            view={view}
            names={names}
            suggestion={coach?.suggestion}
            onMove={(move) => table.play(move)}
          />
        ) : (
          <Interval table={table} info={info} {...actions}>
            {view?.result && (
              <button
                type="button"
                class="btn btn-quiet"
                aria-keyshortcuts="V"
                onClick={sheet.toggle}
              >
                {sheet.isOpen ? t().showTable : t().showResult}
              </button>
            )}
          </Interval>
        )}
      </section>
      <div class="mat-ghosts" aria-hidden="true" />
      <Announcer table={table} />
    </div>
  );
}
