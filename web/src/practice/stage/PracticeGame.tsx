import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { boardTexts, GameLogDialog, StillBoard, useKeyboard } from "../../board";
import { cardName } from "../../cards";
import { CoachLine, HintButton, useCoach } from "../../coach";
import { namesOf } from "../../game-kit";
import { gameOf } from "../../games";
import { hasShortcuts } from "../../lib/useKeys";
import { BackArrow, Button, IconButton } from "../../ui";
import type { Hint, Participant, Step } from "../../wire";
import { t } from "./texts";
import { MOVE_MS } from "./usePacing";
import { type Play, useSteps } from "./useSteps";
import "./stage.css";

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
export function PracticeGame(props: Props) {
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
    <div class="practice table-page">
      <header>
        <BackArrow orElse={props.back} />
        <h1>
          <span class="one-line">{props.title}</span>
          <small class="one-line">{props.subtitle}</small>
        </h1>
        <IconButton icon="log" label={boardTexts().log} onClick={() => setLogOpen(true)} />
      </header>
      <main class="table-main">
        {props.note && <p class="practice-note">{props.note}</p>}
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
          <section class="mat-dock" aria-label={boardTexts().controls} tabIndex={-1}>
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
                  {panel.isOpen ? boardTexts().showTable : boardTexts().showResult}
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
