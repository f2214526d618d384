import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GameLogDialog } from "../board/GameLog";
import { StillBoard } from "../board/StillBoard";
import { t as board } from "../board/texts";
import { useKeyboard } from "../board/useKeyboard";
import { MOVE_MS } from "../board/usePacing";
import { cardName } from "../cards/notation";
import { CoachLine, HintButton } from "../coach/components";
import { useCoach } from "../coach/useCoach";
import { namesOf } from "../game-kit/descriptor";
import { gameOf } from "../games";
import { hasShortcuts } from "../lib/useKeys";
import { BackArrow } from "../ui/BackArrow";
import { Button, IconButton } from "../ui/Button";
import type { Hint, Participant, Step } from "../wire";
import { t } from "./texts";
import { type Play, useSteps } from "./useSteps";
import "./solo.css";

interface Props {
  /** Names the deal, for what should outlast a reload. It is also the component's `key`. */
  id: string;
  title: string;
  subtitle: string;
  /** Where the back arrow leads somebody who came from outside. */
  back: string;
  players: readonly Participant[];
  start: Step[];
  play: Play;
  /** Without it there are no hints. */
  advise?: (steps: readonly Step[]) => Promise<Hint>;
  /** Stays in sight above the mat. */
  note?: string;
  /** Goes under the result. */
  verdict: ComponentChildren;
  /** The buttons that lead on from the result. */
  children: ComponentChildren;
}

/** The last move stays in sight for a moment before the result covers it. */
function useResultPanel(isOver: boolean) {
  const [isOpen, setOpen] = useState<boolean>();
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setOpen(true), MOVE_MS);
    return () => clearTimeout(timer);
  }, [isOver]);
  return { isOpen: !!isOpen, hasOpened: isOpen !== undefined, toggle: () => setOpen(!isOpen) };
}

/** A whole page on which one person plays against bots, with no table, socket or clock. */
export function SoloGame(props: Props) {
  const { id, players, advise } = props;
  const { steps, shown, view, news, holdUp, move } = useSteps(props.start, props.play);
  const stage = useRef<HTMLDivElement>(null);
  const panel = useResultPanel(!!view.result);
  const [isLogOpen, setLogOpen] = useState(false);
  const names = namesOf(players);
  const coach = useCoach(
    {
      view: { value: view },
      turn: { value: shown },
      advise: () => (advise as NonNullable<typeof advise>)(steps),
    },
    names,
    !!advise && !view.result,
  );
  useKeyboard(stage);
  const game = gameOf(view);
  const said = news.map((event) =>
    [game.narration.describeEvent(event, view, names), ...(event.cards ?? []).map(cardName)].join(
      " ",
    ),
  );

  return (
    <div class="solo table-page">
      <header>
        <BackArrow orElse={props.back} />
        <h1>
          <span class="one-line">{props.title}</span>
          <small class="one-line">{props.subtitle}</small>
        </h1>
        <IconButton icon="log" label={board().log} onClick={() => setLogOpen(true)} />
      </header>
      <main class="table-main">
        {props.note && <p class="solo-note">{props.note}</p>}
        <div
          ref={stage}
          class="mat-stage"
          data-keys={hasShortcuts.value || undefined}
          data-game={view.game}
          data-turn={shown}
        >
          <StillBoard
            view={view}
            players={players}
            showsResult={panel.isOpen}
            tools={coach && <HintButton onClick={coach.onHint} />}
            footer={props.verdict}
          />
          <section class="mat-dock" aria-label={t().controls} tabIndex={-1}>
            <CoachLine coach={holdUp ? null : coach} notice={holdUp} />
            {!view.result && (
              <game.Controls
                view={view}
                names={names}
                deal={id}
                suggestion={coach?.suggestion}
                onMove={move}
              />
            )}
            {panel.hasOpened && (
              <div class="dock-buttons">
                <Button tone="quiet" aria-keyshortcuts="V" onClick={panel.toggle}>
                  {panel.isOpen ? board().showTable : board().showResult}
                </Button>
                {props.children}
              </div>
            )}
          </section>
        </div>
        <p class="sr-only" role="log" aria-label={t().news}>
          <span key={shown}>{said.join(". ")}</span>
        </p>
      </main>
      {isLogOpen && <GameLogDialog view={view} names={names} onClose={() => setLogOpen(false)} />}
    </div>
  );
}
