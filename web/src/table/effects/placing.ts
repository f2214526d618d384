/** Finds a place for something that passes over the table, where it hides nothing that matters. */

import { boxOf, centreOf, type Point } from "./scene";

type Box = Pick<DOMRect, "x" | "y" | "width" | "height">;

/** `cost` is how far, in pixels, it is worth moving to uncover one square pixel of it. */
export type Obstacle = [box: Box, cost: number];

const GAP = 4;

const NEEDED = 10;

/** The viewer's own things, the cards that they must answer, and then what they would rather see. */
const COSTS = {
  '.mat-dock, [data-slot="bottom"] .mat-seat > :not([data-passing])': NEEDED * NEEDED,
  '.mat-centre > div > :not(p), .mat-seat .card-row:has([data-card]:not([data-card="??"]))': NEEDED,
  ".mat-centre p, .seat-clock, [data-passing]": 0.1,
  ".seat-plate, .mat-tag, .card-row, .mat-tool": 0.03,
};

const findStage = () => document.querySelector(".mat-stage");

export const plateAt = (position: number) =>
  document.querySelector(`[data-position="${position}"] .seat-plate`);

const obstaclesTo = (element: Element) =>
  Object.entries(COSTS).flatMap(([selector, cost]) =>
    [...(findStage()?.querySelectorAll(selector) ?? [])]
      .filter((each) => each !== element)
      .map((each): Obstacle => [boxOf(each), cost]),
  );

const shared = (from: number, length: number, otherFrom: number, otherLength: number) =>
  Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));

const overlap = (a: Box, b: Box) =>
  shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);

/** Whether it lies over anything that a player needs for a move. */
export const hidesPlay = (element: Element) =>
  obstaclesTo(element).some(([box, cost]) => cost >= NEEDED && overlap(box, boxOf(element)) > 0);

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
      for (const [box, each] of obstacles) cost += each * overlap({ ...wanted, x, y }, box);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}

/**
 * Moves `element`, which is positioned absolutely, as near to `centre`
 * as it can lie. It may lie over the top bar. Returns where its centre then is.
 * Whatever is marked `data-passing` is avoided by the next.
 */
export function placeNear(element: HTMLElement, centre: Point): Point {
  const { offsetWidth: width, offsetHeight: height, offsetParent } = element;
  const stage = findStage();
  if (!stage || !offsetParent) return centre;
  const [area, origin] = [boxOf(stage), boxOf(offsetParent)];
  const wanted = { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
  const { x, y } = clearSpot(
    wanted,
    obstaclesTo(element),
    new DOMRect(area.x, 0, area.width, area.bottom),
  );
  element.style.left = `${x - origin.x}px`;
  element.style.top = `${y - origin.y}px`;
  return centreOf(new DOMRect(x, y, width, height));
}
