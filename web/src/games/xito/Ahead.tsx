/** The dock out of turn, where a fold, a check or a call can be chosen ahead. */

import {
  AheadButton,
  type Choice,
  type GameProps,
  listAwaited,
  type Moves,
  Prompt,
} from "../../game-kit";
import { formatChips } from "../../lib/i18n";
import type { XiToView } from "../../wire";
import { t } from "./texts";
import "./ahead.css";

/** Each betting round begins with one more up card. */
const streetOf = ({ seats, seat }: XiToView) => seats[seat ?? -1]?.up.length;

/** What has happened in the present betting round. */
export const roundIn = ({ log }: XiToView) =>
  log.slice(log.findLastIndex(({ kind }) => kind === "up") + 1);

/** A fold costs nothing more whatever the price, so only a fold outlasts a bet. */
const choiceOf = (move: string, chosenIn: XiToView): Choice<XiToView> => ({
  move,
  stands: (view) =>
    streetOf(view) === streetOf(chosenIn) &&
    (move === "fold" || (view.price === chosenIn.price && view.to_call === chosenIn.to_call)) &&
    (!view.moves.length || view.moves.some(({ verb }) => verb === move)),
});

export function Ahead({ view, names, moves }: GameProps<XiToView> & { moves: Moves<XiToView> }) {
  const me = view.seats[view.seat ?? -1];
  const canChoose = moves.choose && view.phase === "betting" && !me?.folded && !me?.all_in;
  const mayCheck = !view.price && !roundIn(view).some(({ seat }) => seat === view.seat);
  const owed = view.to_call ? formatChips(view.to_call) : "";

  function prompt() {
    if (me?.folded) return t().youFolded;
    return moves.coming ? t().asChosen : t().waitingFor(listAwaited(names, view.to_act));
  }

  // The prompt lies where the turn's buttons will, so that a late tap lands on none of them.
  return (
    <div class="xito-ahead">
      {canChoose && (
        <div class="dock-buttons">
          <AheadButton moves={moves} choice={choiceOf("fold", view)} shortcut="F">
            {t().foldAhead}
          </AheadButton>
          {view.rules.checking && (
            <AheadButton moves={moves} choice={mayCheck && choiceOf("check", view)} shortcut="C">
              {t().checkAhead}
            </AheadButton>
          )}
          <AheadButton
            key={owed}
            moves={moves}
            choice={!!owed && choiceOf("call", view)}
            shortcut="C"
          >
            {owed && view.to_call === me?.stack ? t().allInAhead : t().callAhead} {owed}
          </AheadButton>
        </div>
      )}
      <Prompt>{prompt()}</Prompt>
    </div>
  );
}
