/** How a player's latest games compare with those before. Every list has the oldest first. */

import { sum } from "../lib/sum";

export const RECENT_GAMES = 20;
export const SMOOTHED_GAMES = 10;
/** Fewer earlier games than this say too little to compare with. */
const LEAST_BEFORE = 5;

const mean = (values: readonly number[]) => sum([...values]) / values.length;

/** The averages of the latest values and of those before, where there are enough. */
export function compare(values: readonly number[]): { now?: number; before?: number } {
  const earlier = values.slice(0, -RECENT_GAMES);
  return {
    now: values.length ? mean(values.slice(-RECENT_GAMES)) : undefined,
    before: earlier.length < LEAST_BEFORE ? undefined : mean(earlier),
  };
}

/** Each value's average with those just before it, so that one bad game is no cliff. */
export const smooth = (values: readonly number[]) =>
  values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - SMOOTHED_GAMES), index + 1)));
