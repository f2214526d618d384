import { medalOf } from "../session/standings";
import type { EventStanding } from "../wire";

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
