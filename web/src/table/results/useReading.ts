import { useLayoutEffect, useRef } from "preact/hooks";
import { isInGame, type TableClient } from "../TableClient";

/** For so long after they scroll it or open a pot, somebody is taken to be reading a result. */
const READING_MS = 6000;
/** The table's clock and the page's differ by the time that a message takes. */
const SLACK_MS = 1000;

/**
 * For the result on the mat: calls `onOvertaken` if a deal that the viewer did not ask for takes
 * it away. Returns what to call at each sign that they are reading.
 */
export function useReading(table: TableClient, onOvertaken: (isReading: boolean) => void) {
  const readAt = useRef(-Infinity);
  const before = useRef({ isReady: false, dealAt: 0, onOvertaken });
  const isReady = !!table.mySeat.value?.is_ready;
  const dealAt = table.clock.value?.endsAt ?? before.current.dealAt;
  before.current = { isReady, dealAt, onOvertaken };

  useLayoutEffect(
    () => () => {
      const { isReady, dealAt, onOvertaken } = before.current;
      const now = performance.now();
      // The last tap on Next game is answered by the deal itself, which is then early or untimed.
      const isEarly = now < dealAt - SLACK_MS || !dealAt;
      const hasAsked = isReady || (isEarly && isInGame(table));
      if (table.view.peek()?.result === null && !hasAsked) {
        onOvertaken(now - readAt.current < READING_MS);
      }
    },
    [],
  );

  return () => {
    readAt.current = performance.now();
  };
}
