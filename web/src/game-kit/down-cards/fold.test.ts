import { expect, test } from "vitest";
import { foldOf, type Point } from "./fold";

const areaOf = (points: Point[]) =>
  Math.abs(
    points.reduce((sum, [x, y], index) => {
      const [nextX, nextY] = points[(index + 1) % points.length] as Point;
      return sum + (x * nextY - nextX * y) / 2;
    }, 0),
  );

test.each([true, false])("more of the face shows as it turns, never mirrored (%s)", (sideways) => {
  for (let angle = -3.1; angle < 3.2; angle += 0.31) {
    let before = -1;
    for (const share of [0, 0.1, 0.45, 0.7, 1]) {
      const { flat, lifted, matrix } = foldOf(angle, share, sideways);
      const [a = 0, b = 0, c = 0, d = 0] = matrix;
      expect(a * d - b * c).toBeCloseTo(1);
      expect(areaOf(flat) + areaOf(lifted)).toBeCloseTo(100 * 140);
      expect(areaOf(lifted)).toBeGreaterThan(before);
      before = areaOf(lifted);
      if (!share) expect(before).toBeCloseTo(0);
    }
  }
});

test.each([0, 1, 2, -1])(
  "turned right over at %d quarters, it is upright in its place",
  (turns) => {
    const { matrix, shift } = foldOf((turns * Math.PI) / 2, 1, turns % 2 === 0);
    const placed = matrix.map((each, index) => each + (shift[index - 4] ?? 0));
    expect(placed).toEqual([1, 0, 0, 1, 0, 0].map((each) => expect.closeTo(each)));
  },
);
