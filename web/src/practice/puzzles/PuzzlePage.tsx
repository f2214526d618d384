import { useRef, useState } from "preact/hooks";
import { boardTexts, GameLogDialog, StillBoard, useKeyboard } from "../../board";
import { namesOf } from "../../game-kit";
import { gameOf } from "../../games";
import { links, type PageProps, replacePage } from "../../lib/router";
import { hasShortcuts } from "../../lib/useKeys";
import { useKept } from "../../lib/visits";
import { refusalOf } from "../../net/api";
import { useRequest } from "../../net/useRequest";
import { me, nameOf, useGameTitle, useRoom } from "../../session";
import { BackArrow, DeadEnd, Dialog, IconButton, Loaded, toastFailure } from "../../ui";
import type { MarkedAnswer, Participant, PuzzlePosition } from "../../wire";
import { Afterwards } from "./Afterwards";
import { answerPuzzle, fetchPuzzle, fetchPuzzles } from "./api";
import { Chooser } from "./Chooser";
import { ANY, recallFilter, tally, themesOf } from "./filter";
import { t } from "./texts";
import { Verdict } from "./Verdict";
import "../stage/stage.css";
import "./puzzles.css";

const NEIGHBOURS = [
  { name: "Lan", avatar: "cat" },
  { name: "Minh", avatar: "tiger" },
  { name: "Hoa", avatar: "rooster" },
  { name: "Tuấn", avatar: "buffalo" },
  { name: "Mai", avatar: "goat" },
  { name: "Sơn", avatar: "dog" },
];

/** A shipped puzzle's seats have no names, and its reasons need some. */
function playersOf({ players, seats, view }: PuzzlePosition): Participant[] {
  if (players) return players.map((player) => ({ ...player, name: nameOf(player) }));
  const own = { name: me.value?.name ?? t().visitor, avatar: me.value?.avatar };
  const others = NEIGHBOURS.filter(({ name }) => name !== own.name);
  return Array.from({ length: seats }, (_, position) => {
    const after = (position - (view.seat ?? 0) + seats) % seats;
    const face = others[after - 1] ?? own;
    return { ...face, position, player: null, bot: null, is_program: false };
  });
}

interface Props {
  game: string;
  id: string;
  position: PuzzlePosition;
}

function Puzzle({ game, id, position }: Props) {
  const { view, theme, difficulty, game_id, step, was_missed } = position;
  // Kept, so that Back from the real game's replay finds the verdict still there.
  const [marked, setMarked] = useKept<MarkedAnswer | null>("puzzle");
  const [dialog, setDialog] = useState<"log" | "filter">();
  const stage = useRef<HTMLDivElement>(null);
  useKeyboard(stage);
  const games = useRoom().games.map(({ name }) => name);
  const filter = recallFilter(games, { game });
  const { value: list } = useRequest(() => fetchPuzzles(filter), [marked]);
  const players = playersOf(position);
  const names = namesOf(players);
  const { Controls } = gameOf(view);
  const link = links.puzzle(game, id);
  const close = () => setDialog(undefined);

  /** If it fails, the position stays as it is, and the move can be made again. */
  async function answer(move: string): Promise<boolean> {
    try {
      const verdict = await answerPuzzle(game, id, move);
      setMarked(() => verdict);
      return true;
    } catch (error) {
      toastFailure(error);
      return false;
    }
  }

  async function next() {
    const { next } = await fetchPuzzles(filter);
    if (next === id) setMarked(() => null);
    else replacePage(next ? links.puzzle(game, next) : links.puzzles(game));
  }

  const { solved, puzzles } = tally(list?.counts ?? [], ANY, ANY);
  const details = [
    useGameTitle(game),
    difficulty && t().difficulties[difficulty],
    list && t().solvedOf(solved, puzzles),
  ];
  return (
    <div class="practice table-page">
      <header>
        <BackArrow orElse={links.home} />
        <h1>
          <span class="one-line">{themesOf(game)[theme] ?? t().title}</span>
          <small class="one-line">{details.filter(Boolean).join(" · ")}</small>
        </h1>
        <IconButton icon="log" label={boardTexts().log} onClick={() => setDialog("log")} />
        <IconButton icon="sliders" label={t().choose} onClick={() => setDialog("filter")} />
      </header>
      <main class="table-main">
        <p class="practice-note puzzle-task" data-done={!!marked || undefined}>
          {was_missed ? t().taskAgain : game_id ? t().taskOwn : t().task}
        </p>
        <div
          ref={stage}
          class="mat-stage"
          data-keys={hasShortcuts.value || undefined}
          data-game={game}
        >
          <StillBoard view={view} players={players} showsResult={false} />
          <section class="mat-dock" aria-label={boardTexts().controls} tabIndex={-1}>
            <div class="puzzle-part" aria-live="polite">
              {marked && <Verdict marked={marked} view={view} names={names} />}
            </div>
            <div class="puzzle-part" inert={!!marked}>
              <Controls
                view={view}
                names={names}
                suggestion={marked?.solution.answers[0]?.move}
                onMove={answer}
              />
            </div>
            {marked && (
              <Afterwards
                link={link}
                realGame={game_id && links.replay(game_id, step ?? undefined)}
                onNamed={() => fetchPuzzles(filter).catch(refusalOf)}
                onNext={next}
              />
            )}
          </section>
        </div>
      </main>
      {dialog === "log" && <GameLogDialog view={view} names={names} onClose={close} />}
      {dialog === "filter" && (
        <Dialog title={t().choose} onClose={close}>
          <Chooser start={filter} shown={{ link, onStay: close }} />
        </Dialog>
      )}
    </div>
  );
}

export default function PuzzlePage({ subject }: PageProps) {
  const [game = "", id = ""] = subject.split("-");
  const load = () =>
    fetchPuzzle(game, id).catch((error) => {
      if (refusalOf(error) === "not_found") return null;
      throw error;
    });
  return (
    <Loaded load={load} isWholePage>
      {(position) =>
        position ? (
          <Puzzle game={game} id={id} position={position} />
        ) : (
          <DeadEnd text={t().gone}>
            <a class="btn" href={links.puzzles()}>
              {t().another}
            </a>
          </DeadEnd>
        )
      }
    </Loaded>
  );
}
