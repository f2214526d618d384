import type { EventStanding } from "../wire";

/** Before anybody has played, all are level, and a first place each would mean nothing. */
export const placeText = ({ place, games }: EventStanding) => (games ? String(place) : "–");

/** The asker's own item is shown even when it lies beyond the top of a list. */
export function withOwn<Item>(top: Item[], own: Item | null | undefined, key: keyof Item): Item[] {
  return !own || top.some((item) => item[key] === own[key]) ? top : [...top, own];
}
