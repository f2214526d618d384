import { CardRow } from "../../cards/Card";
import { HIDDEN } from "../../cards/notation";
import { Tag } from "../../game-kit/components";
import { type GameProps, type Names, nameAt, type SeatProps } from "../../game-kit/descriptor";
import { formatChips } from "../../lib/i18n";
import type { SamLocView } from "../../wire";
import { describeEvent } from "./narration";
import { t } from "./texts";

export function Holding({ view, seat }: SeatProps<SamLocView>) {
  const count = view.counts[seat] ?? 0;
  if (view.shown) {
    return (
      <div class="samloc-holding">
        <Shown view={view} seat={seat} />
      </div>
    );
  }
  return (
    <div class="samloc-holding">
      {seat !== view.seat && (
        <span class="samloc-count" role="img" aria-label={t().cardsLeft(count)}>
          <CardRow cards={Array(count).fill(HIDDEN)} />
          <b data-caption>{count}</b>
        </span>
      )}
      <span class="samloc-tags">
        {view.declarer === seat && <Tag tone="alarm">{t().declare}</Tag>}
        {view.announced.includes(seat) && <Tag tone="alarm">{t().oneLeft}</Tag>}
        {view.passed.includes(seat) && <Tag>{t().passed}</Tag>}
        {view.phase === "window" && !view.to_act.includes(seat) && <Tag>{t().decline}</Tag>}
      </span>
    </div>
  );
}

export function Shown({ view, seat }: SeatProps<SamLocView>) {
  const cards = view.shown?.[seat] ?? [];
  return cards.length ? <CardRow cards={cards} /> : <Tag>{t().wentOut}</Tag>;
}

/** The declaration, chặt or báo 1 that came with the latest play. */
function news(view: SamLocView, names: Names): string[] {
  const since = view.log.findLastIndex(({ kind }) => kind === "lead" || kind === "beat");
  return view.log.slice(since + 1).flatMap((event) => {
    const { kind, seat, chips = 0 } = event;
    if (kind === "chop") return t().chops(nameAt(names, seat), formatChips(chips));
    return kind === "declare" || kind === "one_left" ? describeEvent(event, view, names) : [];
  });
}

export function Centre({ view, names }: GameProps<SamLocView>) {
  const played = view.last_played;
  const isSpent = view.is_lead && view.phase === "play";
  const lines = news(view, names);
  return (
    <div class="samloc-centre" data-caption>
      {view.phase === "window" && <p class="mat-note">{t().windowTitle}</p>}
      {played && (
        <div class="samloc-played" key={played.cards.join()} data-spent={isSpent || undefined}>
          <CardRow cards={played.cards} />
        </div>
      )}
      {lines.length > 0 && <p class="mat-note samloc-news">{lines.join(" ")}</p>}
      {!lines.length && played && (
        <p class="mat-note">
          {nameAt(names, played.seat)} · {isSpent ? t().roundOver : t().kinds[played.kind]}
        </p>
      )}
      {!lines.length && !played && isSpent && (
        <p class="mat-note">{t().leads(nameAt(names, view.to_act[0]))}</p>
      )}
    </div>
  );
}
