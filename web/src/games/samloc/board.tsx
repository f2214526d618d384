import { CardRow, HIDDEN } from "../../cards";
import { type SeatProps, Tag } from "../../game-kit";
import type { SamLocView } from "../../wire";
import { byRank } from "./handOrder";
import { t } from "./texts";

/** What the viewer may know of the seat's answer to the call for sâm. */
function Answer({ view, seat }: SeatProps<SamLocView>) {
  const isMine = seat === view.seat;
  const isWaiting = view.phase === "window" && !view.to_act.includes(seat);
  if (view.declarer === seat || (isWaiting && isMine && view.has_declared)) {
    return <Tag tone="alarm">{t().declare}</Tag>;
  }
  if (isWaiting) {
    const isSecret = view.rules.sam_priority === "order" && !isMine;
    return isSecret ? <Tag tone="gold">{t().answered}</Tag> : <Tag>{t().decline}</Tag>;
  }
  const isOutranked = view.log.some((it) => it.kind === "outranked" && it.seat === seat);
  return isOutranked ? <Tag tone="gold">{t().outranked}</Tag> : null;
}

export function Holding({ view, seat }: SeatProps<SamLocView>) {
  const count = view.counts[seat] ?? 0;
  const faceUp = view.shown?.[seat];
  if (view.result) {
    return (
      <div class="samloc-holding">
        <Shown view={view} seat={seat} />
      </div>
    );
  }
  return (
    <div class="samloc-holding" data-face-up={(faceUp && seat !== view.seat) || undefined}>
      {seat !== view.seat && faceUp && <CardRow cards={faceUp} />}
      {seat !== view.seat && !faceUp && (
        <span class="samloc-count" role="img" aria-label={t().cardsLeft(count)}>
          <CardRow cards={Array(count).fill(HIDDEN)} />
          <b data-caption>{count}</b>
        </span>
      )}
      <span class="samloc-tags">
        <Answer view={view} seat={seat} />
        {view.announced.includes(seat) && <Tag tone="alarm">{t().oneLeft}</Tag>}
        {view.passed.includes(seat) && <Tag>{t().passed}</Tag>}
      </span>
    </div>
  );
}

export function Shown({ view, seat }: SeatProps<SamLocView>) {
  const cards = view.shown?.[seat] ?? [];
  return cards.length ? <CardRow cards={cards} /> : <Tag>{t().wentOut}</Tag>;
}

export function turnUp(view: SamLocView, dealt: readonly (readonly string[])[]): SamLocView {
  const played = view.log.flatMap(({ cards = [] }) => cards);
  const shown = dealt.map((hand) => hand.filter((card) => !played.includes(card)).sort(byRank));
  return { ...view, shown: view.shown ?? shown };
}
