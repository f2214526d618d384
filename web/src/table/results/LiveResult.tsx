import type { ComponentChildren } from "preact";
import { ResultPanel } from "../../board";
import { ReviewLink } from "../../coach";
import { gameOf } from "../../games";
import { canReview } from "../../session";
import type { TableProps } from "../TableClient";

interface Props extends TableProps {
  speech?: (position: number) => ComponentChildren;
}

/** The result of the game on the mat, with the words of those whose seats it covers. */
export function LiveResult({ table, info, speech }: Props) {
  const view = table.view.value;
  if (!view || !info.deal) return null;
  const isReviewable =
    gameOf(view).coach && canReview(view.game) && view.seat !== null && !info.match;
  const speakers = info.seats
    .filter(({ bot }) => !bot)
    .map(({ name, position }) => ({ name, words: speech?.(position) }))
    .filter(({ words }) => words);
  return (
    <ResultPanel
      view={view}
      players={info.deal.players}
      speakers={speakers}
      footer={isReviewable && <ReviewLink game={info.deal.id} />}
    />
  );
}
