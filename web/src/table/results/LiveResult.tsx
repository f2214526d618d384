import { ResultPanel } from "../../board";
import { speechOf } from "../chat/lazy";
import type { TableProps } from "../TableClient";
import { ReviewButton } from "./ReviewButton";
import { useReading } from "./useReading";

export interface ResultActions {
  onReview: () => void;
  /** Called when the next deal takes the result from somebody who had not asked for that. */
  onOvertaken: (isReading: boolean) => void;
}

/** The result of the game on the mat, with the words of those whose seats it covers. */
export function LiveResult({ table, info, onReview, onOvertaken }: TableProps & ResultActions) {
  const onRead = useReading(table, onOvertaken);
  const view = table.view.value;
  if (!view || !info.deal) return null;
  const speakers = info.seats
    .filter(({ bot }) => !bot)
    .map(({ name, player }) => ({ name, words: speechOf(table.chat, player) }))
    .filter(({ words }) => words);
  return (
    <ResultPanel
      view={view}
      players={info.deal.players}
      speakers={speakers}
      onRead={onRead}
      footer={<ReviewButton view={view} info={info} onClick={onReview} />}
    />
  );
}
