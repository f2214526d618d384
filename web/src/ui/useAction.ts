import { useRef, useState } from "preact/hooks";
import { toastFailure, withdrawFailure } from "./toast";

/**
 * Does one thing at a time, and tells of a failure. `Button` and `Form` have it built in.
 *
 * `run` is busy until the promise that `work` returns has settled, and ignores calls meanwhile.
 */
export function useAction(onFailure: (error: unknown) => void = toastFailure) {
  const [isBusy, showBusy] = useState(false);
  // A second tap can come before the page is drawn again.
  const isRunning = useRef(false);

  function setBusy(is: boolean) {
    isRunning.current = is;
    showBusy(is);
  }

  function run(work: () => unknown): Promise<unknown> | undefined {
    if (isRunning.current) return;
    const outcome = work();
    if (!(outcome instanceof Promise)) return;
    withdrawFailure();
    setBusy(true);
    return outcome.catch(onFailure).finally(() => setBusy(false));
  }
  return { isBusy, run };
}

/** Unlike `disabled`, these leave the keyboard's focus on the control. */
export const busyMarks = (isBusy: boolean) =>
  isBusy ? ({ "aria-busy": true, "aria-disabled": true } as const) : {};
