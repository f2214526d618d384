import type { Moment } from "../game-kit";
import "./tension.css";

const [RED, GOLD, GREEN, PAPER] = ["#d63425", "#f6c445", "#2c8159", "#fffaee"];

/** Each drawing's shapes, from the back, with their fills. */
const EMBLEMS: Partial<Record<Moment["mood"], [fill: string, path: string][]>> = {
  // A festival's flag.
  solo: [
    [GOLD, "M7 4l6-1 2 3 5-1 1 3 5 0v3l5 3-5 3v3h-5l-1 3-5-1-2 3-6-1z"],
    [GREEN, "M7 7l19 7-19 7z"],
    [RED, "M7 10.5l10 3.5-10 3.5z"],
    [GOLD, "M4.5 31V5h-1L6 0l2.5 5h-1v26z"],
  ],
  // A firecracker whose fuse is lit.
  lastCard: [
    ["none", "M16 12q0-5 6-6"],
    [GOLD, "M23 0l1.5 3.5L28 2l-1 3.5 4 1.5-4 1 1 4-3.5-2.5L22 12l-.5-4L18 6l3.5-1.5z"],
    [RED, "M9 11h13v20H9z"],
    [GOLD, "M9 11h13v3H9zM9 28h13v3H9z"],
    [PAPER, "M14 26.5v-7h-2V18l3-2.5h2.5v11z"],
  ],
  // A heap of coins.
  allIn: [
    [GOLD, "M6 5h18v4.5H6zM8 9.5h18V14H8zM5 14h18v4.5H5zM7 18.5h18V23H7zM4 23h18v4.5H4z"],
    [GOLD, "M13 22a9 9 0 1018 0 9 9 0 10-18 0"],
    [RED, "M19 19h6v6h-6z"],
  ],
  // A cleaver.
  chop: [
    ["#b5762f", "M17 13l-14 13q-1 4 3 4l14-14z"],
    ["#d9d6cf", "M10 15L23 1l8 8q-4 9-13 14z"],
    [PAPER, "M29 7l2 2q-4 9-13 14l-2-2q8-5 13-14z"],
  ],
};

/** Decoration: a tag or a title beside it says the same in words. */
export function Emblem({ of }: { of: Moment["mood"] }) {
  const shapes = EMBLEMS[of];
  if (!shapes) return null;
  return (
    <svg key={of} class="emblem" viewBox="0 0 32 32" aria-hidden="true">
      {shapes.map(([fill, d]) => (
        <path key={d} fill={fill} d={d} />
      ))}
    </svg>
  );
}
