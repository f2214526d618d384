import { useLayoutEffect, useState } from "preact/hooks";
import {
  type ControlsProps,
  nameAt,
  PremoveButton,
  Prompt,
  useMove,
  usePremove,
} from "../../game-kit";
import { Button, Confirm, Dialog } from "../../ui";
import type { SamLocView } from "../../wire";
import { Hand, SortButton } from "./Hand";
import { useHandOrder } from "./handOrder";
import { cautionsFor, isListedSet, promptFor, selectionOf, type Taps } from "./selection";
import { t } from "./texts";
import { cautionWarning, samWarning } from "./warnings";

/** A play, or a pass if `cards` is empty, that waits for a yes. It lapses when `log` grows. */
interface Doubt {
  cards: string[];
  logLength: number;
}

const notation = (cards: string[]) => (cards.length ? `play ${cards.join(" ")}` : "pass");

/** Whether the viewer is yet to be asked to beat somebody else's set. */
const isTurnComing = ({ seat, moves, is_lead, passed, last_played }: SamLocView) =>
  !moves.length && !is_lead && last_played?.seat !== seat && !passed.includes(seat ?? -1);

export function Controls({ view, names, deal, onMove, suggestion }: ControlsProps<SamLocView>) {
  const [taps, setTaps] = useState<Taps>({ cards: [], completes: true });
  useLayoutEffect(() => {
    if (suggestion) setTaps({ cards: suggestion.cards ?? [], completes: false });
  }, [suggestion]);
  const selection = selectionOf(view, taps, setTaps);
  const { selected } = selection;
  const handOrder = useHandOrder(view.hand, deal);
  const [doubt, setDoubt] = useState<Doubt | null>(null);
  const [isDeclaring, setDeclaring] = useState(false);
  const move = useMove(onMove);
  const isAsked = view.moves.length > 0;
  const isMyTurn = isAsked && view.phase === "play";
  const canPass = view.moves.some(({ verb }) => verb === "pass");
  const mustPass = canPass && view.moves.length === 1;

  const round = view.log.filter(({ kind }) => kind === "lead").length;
  const premove = usePremove(round, isAsked, () => {
    if (canPass && !cautionsFor(view, []).length) commit([]);
  });
  const play = isListedSet(view, selected) ? () => attempt(selected) : undefined;

  function commit(cards: string[]) {
    setDoubt(null);
    if (!cards.length) selection.drop(selected);
    move(notation(cards));
  }

  function attempt(cards: string[]) {
    if (cautionsFor(view, cards).length) setDoubt({ cards, logLength: view.log.length });
    else commit(cards);
  }

  function declareSam() {
    setDeclaring(false);
    move("declare");
  }

  function prompt() {
    if (view.phase === "window") {
      if (isAsked) return t().windowPrompt;
      return view.has_declared ? t().declaredWait : t().declinedWait;
    }
    return isMyTurn ? promptFor(view, selected) : t().waitingFor(nameAt(names, view.to_act[0]));
  }

  return (
    <>
      <Prompt isUrgent={isAsked}>{prompt()}</Prompt>
      <Hand view={view} selection={selection} handOrder={handOrder} onPlay={play} />
      {view.phase === "window" ? (
        <div class="dock-buttons" key="window">
          <SortButton handOrder={handOrder} />
          <Button tone="primary" disabled={!isAsked} onClick={() => setDeclaring(true)}>
            {t().declare}
          </Button>
          <Button
            tone="gold"
            disabled={!isAsked}
            aria-keyshortcuts="N"
            onClick={() => move("decline")}
          >
            {t().decline}
          </Button>
        </div>
      ) : (
        <div class="dock-buttons" key="play">
          <SortButton handOrder={handOrder} />
          {isTurnComing(view) ? (
            <PremoveButton key="premove" premove={premove} shortcut="P">
              {t().passAhead} <small>{t().thisRound}</small>
            </PremoveButton>
          ) : (
            <Button
              tone={mustPass ? "gold" : undefined}
              disabled={!canPass}
              aria-keyshortcuts="P"
              onClick={() => attempt([])}
            >
              {t().pass}
            </Button>
          )}
          <Button
            tone="quiet"
            disabled={!selected.length}
            aria-keyshortcuts="X"
            onClick={() => selection.drop(selected)}
          >
            {t().clear}
          </Button>
          <Button tone="gold" disabled={!play} aria-keyshortcuts="Enter" onClick={play}>
            {t().play}
          </Button>
        </div>
      )}
      {isDeclaring && isAsked && view.phase === "window" && (
        <Confirm
          title={t().declareTitle}
          warning={samWarning(view, names)}
          no={t().rethink}
          yes={t().declareYes}
          onYes={declareSam}
          onClose={() => setDeclaring(false)}
        />
      )}
      {doubt?.logLength === view.log.length && (
        <Dialog title={t().cautionTitle} onClose={() => setDoubt(null)}>
          {cautionsFor(view, doubt.cards).map((caution) => (
            <p key={caution.reason} class="samloc-caution">
              {cautionWarning(caution, view, names)}
            </p>
          ))}
          <div class="dock-buttons">
            <Button onClick={() => setDoubt(null)}>{t().rethink}</Button>
            <Button tone="primary" onClick={() => commit(doubt.cards)}>
              {doubt.cards.length ? t().playAnyway : t().passAnyway}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
