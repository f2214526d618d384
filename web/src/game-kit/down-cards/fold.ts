/** The geometry of a card that is folded back on itself, in the units of its 100 × 140 drawing. */

export type Point = readonly [x: number, y: number];

const [WIDTH, HEIGHT] = [100, 140];
const CORNERS: Point[] = [
  [0, 0],
  [WIDTH, 0],
  [WIDTH, HEIGHT],
  [0, HEIGHT],
];

const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];

/** The part of the card where `side` is not negative. It must be linear. */
function partWhere(side: (point: Point) => number): Point[] {
  return CORNERS.flatMap((from, index) => {
    const to = CORNERS[(index + 1) % CORNERS.length] as Point;
    const [a, b] = [side(from), side(to)];
    const share = a / (a - b);
    const cut: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    return [...(a >= 0 ? [from] : []), ...(a * b < 0 ? [cut] : [])];
  });
}

export interface Fold {
  /** The part of the back that still lies flat. */
  flat: Point[];
  /** The part of the face that shows, as the face is drawn, and the matrix that puts it in place. */
  lifted: Point[];
  matrix: number[];
  /** On the face, the line from the crease to the edge that is held. */
  crease: Point;
  tip: Point;
  /** What keeps the whole in the middle as it turns over. */
  shift: Point;
}

/**
 * The card once `share` of it is turned over towards `angle`. Its face ends upright if the angle is
 * level and it `isSideways`, or if the angle is plumb and it is not.
 */
export function foldOf(angle: number, share: number, isSideways: boolean): Fold {
  const way: Point = [Math.cos(angle), Math.sin(angle)];
  const reaches = CORNERS.map((corner) => dot(corner, way));
  const [start, end] = [Math.min(...reaches), Math.max(...reaches)];
  const line = start + (end - start) * share;
  const behind = (point: Point) => line - dot(point, way);
  const along = ([x, y]: Point, by: number): Point => [x + by * way[0], y + by * way[1]];
  const otherSide = ([x, y]: Point): Point => (isSideways ? [WIDTH - x, y] : [x, HEIGHT - y]);
  const place = (point: Point) => along(otherSide(point), 2 * behind(otherSide(point)));
  const [x, y] = place([0, 0]);
  const axes = [place([1, 0]), place([0, 1])].flatMap((it) => [it[0] - x, it[1] - y]);
  return {
    flat: partWhere((point) => -behind(point)),
    lifted: partWhere(behind).map(otherSide),
    matrix: [...axes, x, y],
    crease: otherSide(along([0, 0], line)),
    tip: otherSide(along([0, 0], start)),
    shift: along([0, 0], (start - end) * share ** 2),
  };
}
