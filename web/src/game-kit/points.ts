/** An event is played for points, and whatever shows one of its games must not speak of chips. */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const claims = signal(0);

export const isForPoints = () => claims.value > 0;

/** While `isOn`, every game words its amounts as points. */
export function usePoints(isOn: boolean): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    claims.value = claims.peek() + 1;
    return () => {
      claims.value = claims.peek() - 1;
    };
  }, [isOn]);
}
