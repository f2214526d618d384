/** Finds a place for something that passes over the table, where it hides nothing that matters. */

import { boxOf, centreOf, type Point } from "./scene";

type Box = Pick<DOMRect, "x" | "y" | "width" | "height">;

/** `cost` is how far, in pixels, it is worth moving to uncover one square pixel of it. */
export type Obstacle = [box: Box, cost: number];

const GAP = 4;

/** What a player needs for a move, and then what they would rather see. */
const COSTS = {
  '.mat-dock, [data-slot="bottom"] .mat-seat > :not([data-passing])': 100,
  '.mat-centre > div > *, .mat-seat .card-row:has([data-card]:not([data-card="??"]))': 10,
  ".seat-clock, .mat-tag, .card-row, [data-passing]": 0.05,
  ".seat-plate": 0.01,
};

const shared = (from: number, length: number, otherFrom: number, otherLength: number) =>
  Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));

/** The best corner for `wanted` within `bounds`. It is where it was, or against an obstacle. */
export function clearSpot(wanted: Box, obstacles: Obstacle[], bounds: Box): Point {
  function stops(start: "x" | "y", size: "width" | "height") {
    const last = bounds[start] + bounds[size] - wanted[size] - GAP;
    const beside = obstacles.flatMap(([box]) => [
      box[start] - wanted[size] - GAP,
      box[start] + box[size] + GAP,
    ]);
    const within = (at: number) => Math.max(bounds[start] + GAP, Math.min(at, last));
    return new Set([wanted[start], ...beside].map(within));
  }
  let best = { x: wanted.x, y: wanted.y, cost: Infinity };
  const rows = stops("y", "height");
  for (const x of stops("x", "width")) {
    for (const y of rows) {
      let cost = Math.hypot(x - wanted.x, y - wanted.y);
      for (const [box, each] of obstacles) {
        const across = shared(x, wanted.width, box.x, box.width);
        cost += each * across * shared(y, wanted.height, box.y, box.height);
      }
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}

/**
 * Moves `element`, which is positioned absolutely and marked `data-passing`, as near to `centre`
 * as it can lie. It may lie over the top bar. Returns where its centre then is.
 */
export function placeNear(element: HTMLElement, centre: Point): Point {
  const { offsetWidth: width, offsetHeight: height, offsetParent } = element;
  const stage = element.closest(".mat-stage");
  if (!stage || !offsetParent) return centre;
  const obstacles = Object.entries(COSTS).flatMap(([selector, cost]) =>
    [...stage.querySelectorAll(selector)]
      .filter((each) => each !== element)
      .map((each): Obstacle => [boxOf(each), cost]),
  );
  const [area, origin] = [boxOf(stage), boxOf(offsetParent)];
  const wanted = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  const { x, y } = clearSpot(wanted, obstacles, new DOMRect(area.x, 0, area.width, area.bottom));
  element.style.left = `${x - origin.x}px`;
  element.style.top = `${y - origin.y}px`;
  return centreOf(new DOMRect(x, y, width, height));
}
