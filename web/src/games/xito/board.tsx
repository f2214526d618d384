import { useEffect, useRef } from "preact/hooks";
import { CardRow, cardTexts, Pip } from "../../cards";
import {
  Coins,
  downCardTexts,
  type GameProps,
  type SeatProps,
  ShowButton,
  Tag,
} from "../../game-kit";
import { formatChips } from "../../lib/i18n";
import type { XiToRules, XiToView } from "../../wire";
import { useDownCards } from "./downCard";
import { STANDARD_DECK } from "./fairDeal";
import { SUITS } from "./houseRules";
import { potName } from "./narration";
import { t } from "./texts";

const HEARTS_FIRST = [...SUITS.hearts].reverse();

function SuitOrder() {
  const names = HEARTS_FIRST.map((suit) => cardTexts().suits[suit]);
  return (
    <span class="xito-suits" role="img" aria-label={t().suitOrder(names.join(", "))}>
      {HEARTS_FIRST.map((suit) => (
        <span key={suit}>
          <svg viewBox="0 0 100 100" data-suit={suit} aria-hidden="true">
            <Pip suit={suit} x={0} y={0} size={100} />
          </svg>
        </span>
      ))}
    </span>
  );
}

/** The deck and the order of suits, where they are not the usual ones. */
function Reminder({ rules: { deck, suits } }: { rules: XiToRules }) {
  if (deck === STANDARD_DECK && suits === "spades") return null;
  return (
    <p class="mat-note xito-reminder">
      {deck !== STANDARD_DECK && <span>{t().deck(deck)}</span>}
      {suits === "hearts" && <SuitOrder />}
    </p>
  );
}

/** What the seat has done since the latest cards were dealt, as its button and the log put it. */
function lastAction({ log }: XiToView, seat: number) {
  const event = log.findLast((it) => it.kind === "up" || it.seat === seat);
  const words: Record<string, string> = { ...t().verbs, choose: t().chosen };
  const action = event && words[event.kind];
  return { action, chips: (action && event.chips) || 0 };
}

const hasShown = ({ shown_by }: XiToView, seat: number) => shown_by?.includes(seat) || undefined;

function Status({ view, seat }: SeatProps<XiToView>) {
  const { onShow } = useDownCards(view, seat);
  const held = view.seats[seat];
  if (!held) return null;
  if (onShow) return <ShowButton onShow={onShow} />;
  if (hasShown(view, seat)) return <Tag tone="alarm">{downCardTexts().shown}</Tag>;
  if (held.folded) return <Tag>{t().folded}</Tag>;
  if (view.result) {
    const isKnown = seat === view.seat || view.log.some(({ kind }) => kind === "showdown");
    const tone = seat === view.result.winner ? "gold" : "plain";
    return isKnown && held.hand ? <Tag tone={tone}>{t().hands[held.hand]}</Tag> : null;
  }
  const { action, chips } = lastAction(view, seat);
  if (held.all_in) {
    return (
      <Tag tone="alarm">
        {t().allIn} {held.bet > 0 && <Coins chips={held.bet} />}
      </Tag>
    );
  }
  if (!action) return null;
  return (
    <Tag>
      {action} {chips > 0 && <Coins chips={chips} />}
    </Tag>
  );
}

function Cards({ view, seat }: SeatProps<XiToView>) {
  const { drawn, onShow } = useDownCards(view, seat);
  const { up = [] } = view.seats[seat] ?? {};
  return <CardRow cards={[...drawn, ...up]} secret={view.result && !onShow ? 0 : drawn.length} />;
}

export function Holding({ view, seat }: SeatProps<XiToView>) {
  const held = view.seats[seat];
  const isMine = seat === view.seat;
  const { isCovered, squeezer } = useDownCards(view, seat);
  return (
    <div
      class="xito-holding"
      data-mine={isMine || undefined}
      data-folded={(held?.folded && !hasShown(view, seat)) || undefined}
      data-shown={hasShown(view, seat)}
    >
      <Cards view={view} seat={seat} />
      {squeezer}
      <span class="xito-tags" data-caption>
        {isMine && held?.hand && !held.folded && !view.result && (
          <Tag tone="gold">{isCovered ? downCardTexts().drag : t().hands[held.hand]}</Tag>
        )}
        <Status view={view} seat={seat} />
      </span>
    </div>
  );
}

export function Shown({ view, seat }: SeatProps<XiToView>) {
  const isShown = hasShown(view, seat);
  const wasShown = useRef(isShown);
  const row = useRef<HTMLSpanElement>(null);
  // A long result scrolls, and the card must not turn over out of sight.
  useEffect(() => {
    if (isShown && !wasShown.current)
      row.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [isShown]);
  return (
    <span ref={row} class="xito-shown" data-shown={isShown}>
      <Cards view={view} seat={seat} />
      <Status view={view} seat={seat} />
    </span>
  );
}

function Pots({ view }: { view: XiToView }) {
  return (
    <div class="xito-pot">
      <span>{t().pot}</span>
      <strong>
        <Coins chips={view.pot} />
      </strong>
      {view.pots.length > 1 && (
        <ul>
          {view.pots.map(({ chips, ceiling }, number) => (
            <li key={ceiling}>
              <span>{potName(number)}</span> <b>{formatChips(chips)}</b>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Centre({ view }: GameProps<XiToView>) {
  return (
    <div class="xito-centre">
      <Pots view={view} />
      <Reminder rules={view.rules} />
    </div>
  );
}

/** Which of the first two cards is down depends on the one that was shown. */
export function turnUp(view: XiToView, dealt: readonly (readonly string[])[]): XiToView {
  const seats = view.seats.map((held, seat) => {
    const down = dealt[seat]?.slice(0, 2).filter((card) => !held.up.includes(card));
    return { ...held, down: down ?? held.down };
  });
  return { ...view, seats };
}
