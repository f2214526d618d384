import { useRef } from "preact/hooks";
import { useKept } from "../lib/visits";
import { usePolling } from "./usePolling";

/** The latest answer of `load`, which Back finds again under `key`. `adopt` takes a newer one. */
export function usePolled<Value>(key: string, load: () => Promise<Value>, intervalMs?: number) {
  const [value, update] = useKept<Value>(key);
  const adoptions = useRef(0);
  const polling = usePolling(async () => {
    const before = adoptions.current;
    const answer = await load();
    // A slow poll must not undo a change that was made meanwhile.
    if (adoptions.current === before) update(() => answer);
  }, intervalMs);

  function adopt(answer: Value) {
    adoptions.current += 1;
    update(() => answer);
  }
  return { value, adopt, ...polling };
}
