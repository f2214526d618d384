import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKept } from "../lib/visits";
import { isUnsettled, RETRY_MS, refusalOf } from "./api";
import type { RefusalCode } from "./refusals";
import { follow } from "./topics";

/** Calls that come while `work` runs share one more run, after it. */
function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let next: Promise<void> | null = null;
  function begin() {
    next = null;
    return work();
  }
  return () => {
    next ??= last.then(begin, begin);
    last = next;
    return next;
  };
}

/**
 * Calls `load` now, and again whenever one of the room's `topics` or of the `inputs` changes.
 *
 * One call runs at a time, so no answer overtakes another. One that got no answer is made again.
 */
export function useLive(topics: string[], load: () => Promise<void>, inputs: unknown[] = []) {
  const [failure, setFailure] = useState<RefusalCode | null>(null);
  const latest = useRef(load);
  latest.current = load;
  const state = useRef({ isMounted: true, timer: 0 }).current;

  const [refresh] = useState(() =>
    oneAtATime(async () => {
      clearTimeout(state.timer);
      if (!state.isMounted) return;
      const code = await latest.current().then(() => null, refusalOf);
      setFailure(code);
      if (code && isUnsettled(code)) state.timer = window.setTimeout(() => refresh(), RETRY_MS);
    }),
  );

  useLayoutEffect(() => {
    state.isMounted = true;
    refresh();
    const unfollow = follow(topics, refresh);
    return () => {
      state.isMounted = false;
      unfollow();
    };
  }, [topics.join(), ...inputs]);

  function retry() {
    setFailure(null);
    refresh();
  }
  return { failure, retry, refresh };
}

/** The latest answer of `load`, which Back finds again under `key`. `adopt` takes a newer one. */
export function useLiveValue<Value>(key: string, topics: string[], load: () => Promise<Value>) {
  const [value, update] = useKept<Value>(key);
  const adoptions = useRef(0);
  const live = useLive(topics, async () => {
    const before = adoptions.current;
    const answer = await load();
    // A slow answer must not undo a change that was made meanwhile.
    if (adoptions.current === before) update(() => answer);
  });

  function adopt(answer: Value) {
    adoptions.current += 1;
    update(() => answer);
    // Somebody else's later change may have been read while this answer was on its way.
    live.refresh();
  }
  return { value, adopt, ...live };
}
