import { useEffect, useState } from "preact/hooks";
import { refusalOf } from "./api";
import type { RefusalCode } from "./refusals";
import { ChunkError, reloadIfReachable } from "./upgrade";

/** Calls `load` whenever `inputs` change. The last answer stays until the next one comes. */
export function useRequest<Value>(load: () => Promise<Value>, inputs: unknown[] = []) {
  const [value, setValue] = useState<Value>();
  const [failure, setFailure] = useState<RefusalCode | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isWanted = true;
    setFailure(null);
    load().then(
      (answer) => isWanted && setValue(() => answer),
      async (error) => {
        if (isWanted && attempt > 0 && error instanceof ChunkError) await reloadIfReachable();
        if (isWanted) setFailure(refusalOf(error));
      },
    );
    return () => {
      isWanted = false;
    };
  }, [...inputs, attempt]);

  return { value, failure, retry: () => setAttempt(attempt + 1) };
}
