import { useState } from "preact/hooks";
import { Card } from "../../cards/Card";
import { Dialog } from "../../ui/Dialog";
import type { SamLocView } from "../../wire";
import { type ControlsProps, nameAt } from "../game";
import { Prompt } from "../pieces";
import { useMove } from "../useMove";
import { canGrowIntoSet, cautionsFor, hintFor, isListedSet } from "./selection";
import { t } from "./texts";

/** A play, or a pass if `cards` is empty, that waits for a yes. It lapses when `log` grows. */
interface Doubt {
  cards: string[];
  logLength: number;
}

const notation = (cards: string[]) => (cards.length ? `play ${cards.join(" ")}` : "pass");

export function Controls({ view, names, onMove }: ControlsProps<SamLocView>) {
  const [picked, setPicked] = useState<string[]>([]);
  const [doubt, setDoubt] = useState<Doubt | null>(null);
  const move = useMove(onMove);
  const selected = view.hand.filter((card) => picked.includes(card));
  const isAsked = view.moves.length > 0;
  const isMyTurn = isAsked && view.phase === "play";
  const canPass = view.moves.some(({ verb }) => verb === "pass");
  const mustPass = canPass && view.moves.length === 1;

  const toggle = (card: string) =>
    setPicked((old) => (old.includes(card) ? old.filter((it) => it !== card) : [...old, card]));

  function commit(cards: string[]) {
    setDoubt(null);
    if (!cards.length) setPicked([]);
    move(notation(cards));
  }

  function attempt(cards: string[]) {
    if (cautionsFor(view, cards).length) setDoubt({ cards, logLength: view.log.length });
    else commit(cards);
  }

  function prompt() {
    if (view.phase === "window") return isAsked ? t().windowPrompt : t().windowWait;
    return isMyTurn ? hintFor(view, selected) : t().waitingFor(nameAt(names, view.to_act[0]));
  }

  return (
    <>
      <Prompt isUrgent={isAsked}>{prompt()}</Prompt>
      <fieldset class="samloc-hand" aria-label={t().yourHand}>
        {view.hand.map((card) => (
          <button
            key={card}
            type="button"
            aria-pressed={selected.includes(card)}
            data-playable={isMyTurn ? String(canGrowIntoSet(view, [card])) : undefined}
            onClick={() => toggle(card)}
          >
            <Card card={card} />
          </button>
        ))}
      </fieldset>
      {view.phase === "window" ? (
        <div class="dock-buttons" key="window">
          <button
            type="button"
            class="btn btn-primary"
            disabled={!isAsked}
            onClick={() => move("declare")}
          >
            {t().declare}
          </button>
          <button
            type="button"
            class="btn btn-gold"
            disabled={!isAsked}
            onClick={() => move("decline")}
          >
            {t().decline}
          </button>
        </div>
      ) : (
        <div class="dock-buttons" key="play">
          <button
            type="button"
            class={mustPass ? "btn btn-gold" : "btn"}
            disabled={!canPass}
            onClick={() => attempt([])}
          >
            {t().pass}
          </button>
          <button
            type="button"
            class="btn btn-quiet"
            disabled={!selected.length}
            onClick={() => setPicked([])}
          >
            {t().clear}
          </button>
          <button
            type="button"
            class="btn btn-gold"
            disabled={!isListedSet(view, selected)}
            onClick={() => attempt(selected)}
          >
            {t().play}
          </button>
        </div>
      )}
      {doubt?.logLength === view.log.length && (
        <Dialog title={t().cautionTitle} onClose={() => setDoubt(null)}>
          {cautionsFor(view, doubt.cards).map(({ reason }) => (
            <p key={reason} class="samloc-caution">
              {t().cautions[reason](nameAt(names, ((view.seat ?? 0) + 1) % names.length))}
            </p>
          ))}
          <div class="dock-buttons">
            <button type="button" class="btn" onClick={() => setDoubt(null)}>
              {t().rethink}
            </button>
            <button type="button" class="btn btn-primary" onClick={() => commit(doubt.cards)}>
              {doubt.cards.length ? t().playAnyway : t().passAnyway}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
