import type { ComponentChildren } from "preact";
import type { Frame } from "../../board";
import { CardRow } from "../../cards";
import type { BaseView } from "../../game-kit";
import { gameOf } from "../../games";
import { t } from "./texts";

interface Props {
  frame: Frame;
  names: readonly string[];
  /** The coach's, which takes the place of the news. */
  remark?: ComponentChildren;
}

/** What happened in this frame. */
export function Narration({ frame, names, remark }: Props) {
  const { kind, view, news } = frame;
  const { narration } = gameOf(view);
  const { shown_by = [] }: BaseView = view;
  const items = news.map((event, index) => {
    const round = narration.describeRound?.(event, view);
    if (round) {
      const isFirst = kind === "move" && news.find((it) => it.kind === event.kind) === event;
      return isFirst && <li key={index}>{round}</li>;
    }
    return (
      <li key={index}>
        {narration.describeEvent(event, view, names)}
        {!!event.cards?.length && <CardRow cards={event.cards} />}
      </li>
    );
  });
  return (
    <ul
      class="replay-words"
      data-remark={!!remark || undefined}
      aria-label={t().thisStep}
      aria-live="polite"
      aria-atomic
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
    >
      {kind === "deal" && !remark && <li>{view.seat === null ? t().dealtToOthers : t().dealt}</li>}
      {kind === "result" && <li>{t().over}</li>}
      {kind === "result" &&
        shown_by.map((seat) => <li key={seat}>{narration.describeShown?.(view, seat, names)}</li>)}
      {remark ? <li>{remark}</li> : items}
    </ul>
  );
}
