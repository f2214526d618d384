import { defineTexts } from "../lib/i18n";
import type { EventStanding } from "../wire";

type Placed = Pick<EventStanding, "place" | "mark">;

const t = defineTexts({
  vi: {
    withdrawn: "đã rút lui",
    removed: "bị loại",
    out: "đã rời đi",
    unplayed: "không chơi",
    absent: "vắng nhiều",
    late: "vào muộn",
  },
  en: {
    withdrawn: "withdrew",
    removed: "removed",
    out: "no longer in",
    unplayed: "did not play",
    absent: "mostly absent",
    late: "joined late",
  },
});

export const placeText = ({ place }: Placed) => String(place ?? "–");

/** The place that may be shown as a medal or on a podium. */
export const medalOf = ({ place, mark }: Placed) => (mark ? null : place);

/** Why the points alone do not explain somebody's row. */
export function noteOn({ mark, is_late }: Pick<Placed, "mark"> & { is_late?: boolean }): string {
  if (mark) return t()[mark];
  return is_late ? t().late : "";
}

/** The asker's own item is shown even when it lies beyond the top of a list. */
export function withOwn<Item>(top: Item[], own: Item | null | undefined, key: keyof Item): Item[] {
  return !own || top.some((item) => item[key] === own[key]) ? top : [...top, own];
}

const PODIUM_PLACES = [1, 2, 3];
const NAMES_A_STEP = 4;

export interface Step {
  place: number;
  points: number;
  named: EventStanding[];
  /** How many more share the place. */
  others: number;
}

/** The best first. A shared place is one step, and leaves the next one out. */
export function stepsOf(standings: EventStanding[]): Step[] {
  return PODIUM_PLACES.flatMap((place) => {
    const level = standings.filter((each) => medalOf(each) === place);
    const named = level.slice(0, NAMES_A_STEP);
    const others = level.length - named.length;
    return level[0] ? [{ place, points: level[0].points, named, others }] : [];
  });
}
