import { useSignal } from "@preact/signals";

/** Lets one move be under way at a time, so that a double tap cannot answer the next turn. */
export function useMove(onMove: (move: string) => Promise<boolean>) {
  const isSending = useSignal(false);
  return async (move: string) => {
    if (isSending.value) return;
    isSending.value = true;
    try {
      await onMove(move);
    } finally {
      isSending.value = false;
    }
  };
}
