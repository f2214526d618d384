import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  AheadButton,
  Confirmation,
  type ControlsProps,
  listAwaited,
  Prompt,
  useMoves,
} from "../../game-kit";
import { Button, IconButton, SETTLE_MS } from "../../ui";
import type { SamLocView } from "../../wire";
import { isInRound, notation, passAhead, playAhead, setsPlayed } from "./ahead";
import { Hand, SortButton } from "./Hand";
import { useHandOrder } from "./handOrder";
import { cautionsFor, isListedSet, promptFor, selectionOf, type Taps } from "./selection";
import { t } from "./texts";
import { cautionWarning, samWarning } from "./warnings";
import "./controls.css";

/** A play, or a pass if `cards` is empty, that waits for a yes. It lapses when `log` grows. */
interface Doubt {
  cards: string[];
  logLength: number;
  /** How many of its cautions have had their yes. */
  accepted: number;
}

const NO_TAPS: Taps = { cards: [], completes: true };

/** The tap guard's rule for a flick: whether a press came too soon after a change to be meant. */
function useSurprise(view: SamLocView, isCompleted: boolean) {
  const changedAt = useRef(0);
  const note = () => {
    changedAt.current = performance.now();
  };
  useLayoutEffect(note, [setsPlayed(view), view.phase]);
  // The listed moves come with the turn, and may raise more cards than were picked.
  useLayoutEffect(() => (isCompleted ? note() : undefined), [view.moves.length > 0]);
  return (pressedAt: number) => pressedAt - changedAt.current < SETTLE_MS;
}

export function Controls(props: ControlsProps<SamLocView>) {
  const { view, names, deal, suggestion } = props;
  const [taps, setTaps] = useState(NO_TAPS);
  const [doubt, setDoubt] = useState<Doubt | null>(null);
  const [isDeclaring, setDeclaring] = useState(false);
  const moves = useMoves(props, (move) => move !== "pass" && setTaps(NO_TAPS));
  const { make, choose, chosen, coming } = moves;
  const selection = selectionOf(view, taps, select);
  const { picked, selected } = selection;
  const handOrder = useHandOrder(view.hand, deal);
  const isTooSoon = useSurprise(view, selected.length > picked.length);
  useLayoutEffect(() => {
    if (suggestion) select({ cards: suggestion.cards ?? [], completes: false });
  }, [suggestion]);

  // Whoever goes on arranging their cards did not mean it, and the yes lies where Sort was.
  useLayoutEffect(() => setDeclaring(false), [handOrder.groups.join()]);

  const isAsked = view.moves.length > 0;
  const isWindow = view.phase === "window";
  const canPass = view.moves.some(({ verb }) => verb === "pass");
  // A choice keeps its button until it is made, so that a late tap takes it back.
  const isAhead = isAsked ? !!chosen && !!coming : !!choose && isInRound(view);
  const ahead = isAhead && selected.length > 0 && playAhead(view, selected);
  const playNow = isListedSet(view, selected) ? () => attempt(selected) : undefined;
  const play = playNow ?? (ahead && !isAsked ? () => choose?.(ahead) : undefined);
  const pending = isAsked && doubt?.logLength === view.log.length ? doubt : null;
  const caution = pending && cautionsFor(view, pending.cards)[pending.accepted];
  const isConfirmingSam = isDeclaring && isAsked && isWindow;

  /** Whatever waited was for other cards. */
  function select(next: Taps) {
    setTaps(next);
    setDoubt(null);
    setDeclaring(false);
    if (chosen !== "pass" || isAsked) choose?.(null);
  }

  function attempt(cards: string[], accepted = 0) {
    const isSettled = accepted === cautionsFor(view, cards).length;
    setDoubt(isSettled ? null : { cards, logLength: view.log.length, accepted });
    if (!isSettled) return choose?.(null);
    if (!cards.length) setTaps(NO_TAPS);
    make(notation(cards));
  }

  function answer(move: string) {
    setDeclaring(false);
    return make(move);
  }

  function prompt() {
    if (isConfirmingSam) return samWarning(view);
    if (caution) return cautionWarning(caution, view);
    if (isWindow && isAsked) return t().windowPrompt;
    if (coming) return chosen ? t().asChosen : t().passing;
    if (isAsked) return promptFor(view, selected);
    if (moves.hasPassed && view.passed.includes(view.seat ?? -1)) return t().hasPassed;
    return t().waitingFor(listAwaited(names, view.to_act));
  }

  function samButtons() {
    const decline = (
      <Button
        key="decline"
        class="samloc-decline"
        tone="gold"
        disabled={!isAsked}
        aria-keyshortcuts="N"
        onClick={() => answer("decline")}
      >
        {t().decline}
      </Button>
    );
    return isConfirmingSam ? (
      <Confirmation
        key="sam"
        askedFrom="end"
        yes={t().declareYes}
        no={t().rethink}
        onYes={() => answer("declare")}
        onNo={() => setDeclaring(false)}
      >
        {decline}
      </Confirmation>
    ) : (
      <div class="dock-buttons" key="window">
        <SortButton handOrder={handOrder} />
        {decline}
        <Button tone="primary" disabled={!isAsked} onClick={() => setDeclaring(true)}>
          {t().declare}
        </Button>
      </div>
    );
  }

  const cautionButtons = ({ cards, accepted }: Doubt) => (
    <Confirmation
      key={accepted}
      askedFrom={cards.length ? "end" : "start"}
      yes={cards.length ? t().playAnyway : t().passAnyway}
      no={t().rethink}
      onYes={() => attempt(cards, accepted + 1)}
      onNo={() => setDoubt(null)}
    />
  );

  // Each move ahead lies where that same move will.
  const playButtons = () => (
    <div class="dock-buttons samloc-moves" key="play">
      <SortButton handOrder={handOrder} />
      {isAhead && !view.is_lead && view.last_played?.seat !== view.seat ? (
        <AheadButton key="pass ahead" moves={moves} choice={passAhead(view)} shortcut="P">
          {t().passAhead}
        </AheadButton>
      ) : (
        <Button
          key="pass"
          tone={canPass && view.moves.length === 1 ? "gold" : undefined}
          disabled={!canPass}
          aria-keyshortcuts="P"
          onClick={() => attempt([])}
        >
          {t().pass}
        </Button>
      )}
      <IconButton
        icon="close"
        label={t().clear}
        disabled={!selected.length}
        aria-keyshortcuts="X"
        onClick={() => selection.drop(selected)}
      />
      {isAhead ? (
        <AheadButton key="play ahead" moves={moves} choice={ahead} shortcut="Enter">
          {t().playAhead}
        </AheadButton>
      ) : (
        <Button key="play" tone="gold" disabled={!play} aria-keyshortcuts="Enter" onClick={play}>
          {t().play}
        </Button>
      )}
    </div>
  );

  return (
    <>
      <Prompt isUrgent={isAsked && !coming}>{prompt()}</Prompt>
      <Hand
        view={view}
        selection={selection}
        handOrder={handOrder}
        onPlay={play}
        onFlick={(pressedAt) => isTooSoon(pressedAt) || play?.()}
      />
      {isWindow ? samButtons() : pending ? cautionButtons(pending) : playButtons()}
    </>
  );
}
