import { CardRow } from "../../cards/Card";
import { Coins, Tag } from "../../game-kit/components";
import type { GameProps, SeatProps } from "../../game-kit/descriptor";
import { formatChips } from "../../lib/i18n";
import type { XiToView } from "../../wire";
import { potName } from "./narration";
import { Reminder } from "./Reminder";
import { t } from "./texts";

/** What the seat has done since the latest cards were dealt, as its button and the log put it. */
function lastAction({ log }: XiToView, seat: number) {
  const event = log.findLast((it) => it.kind === "up" || it.seat === seat);
  const words: Record<string, string> = { ...t().verbs, choose: t().chosen };
  const action = event && words[event.kind];
  return { action, chips: (action && event.chips) || 0 };
}

function Status({ view, seat }: SeatProps<XiToView>) {
  const held = view.seats[seat];
  if (!held) return null;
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
  const { down = [], up = [] } = view.seats[seat] ?? {};
  return <CardRow cards={[...down, ...up]} secret={view.result ? 0 : down.length} />;
}

export function Holding({ view, seat }: SeatProps<XiToView>) {
  const held = view.seats[seat];
  const isMine = seat === view.seat;
  return (
    <div
      class="xito-holding"
      data-mine={isMine || undefined}
      data-folded={held?.folded || undefined}
    >
      <Cards view={view} seat={seat} />
      <span class="xito-tags" data-caption>
        {isMine && held?.hand && !held.folded && !view.result && (
          <Tag tone="gold">{t().hands[held.hand]}</Tag>
        )}
        <Status view={view} seat={seat} />
      </span>
    </div>
  );
}

export function Shown({ view, seat }: SeatProps<XiToView>) {
  return (
    <>
      <Cards view={view} seat={seat} />
      <Status view={view} seat={seat} />
    </>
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
