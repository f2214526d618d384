/** The viewer's down card: squeezing it during a game, and showing it afterwards. */

import { CardRow, HIDDEN } from "../../cards";
import { coveredIn, downCardTexts, Prompt, SqueezeButton, useLiveGame } from "../../game-kit";
import type { XiToView } from "../../wire";
import "./down-card.css";

export const downCards = ({ seats, seat, result }: XiToView) =>
  (!result && seats[seat ?? -1]?.down) || [];

/** What the viewer can do with the seat's down cards, and those cards as they are to be drawn. */
export function useDownCards(view: XiToView, seat: number | null) {
  const { deal, onShow } = useLiveGame(view);
  const isMine = seat === view.seat;
  const own = isMine ? downCards(view) : [];
  const covered = coveredIn(deal, own);
  const { down = [] } = view.seats[seat ?? -1] ?? {};
  return {
    drawn: down.map((card) => (covered.includes(card) ? HIDDEN : card)),
    isCovered: covered.length > 0,
    squeezer: deal && own.length > 0 && <SqueezeButton key={deal} deal={deal} down={own} />,
    onShow: isMine && view.may_show ? onShow : undefined,
  };
}

/** In place of the choice of an up card, so that a tap which is meant to open one cannot play it. */
export function CoveredChoice({ drawn, squeezer }: ReturnType<typeof useDownCards>) {
  return (
    <div class="xito-waiting">
      <Prompt isUrgent>{downCardTexts().openToChoose}</Prompt>
      <div class="xito-choice xito-covered">
        <CardRow cards={drawn} />
        {squeezer}
      </div>
    </div>
  );
}
