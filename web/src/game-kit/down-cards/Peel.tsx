import { Card, HIDDEN, Pip, rankOf, type Suit } from "../../cards";
import { foldOf, type Point } from "./fold";
import "./peel.css";

/** As on a real deck, where a squeezer counts them: the rows of the side columns, then the middle's. */
const PIP_ROWS: Record<string, [number[], number[]]> = {
  A: [[], [70]],
  2: [[], [28, 112]],
  3: [[], [28, 70, 112]],
  4: [[28, 112], []],
  5: [[28, 112], [70]],
  6: [[28, 70, 112], []],
  7: [[28, 70, 112], [49]],
  8: [
    [28, 70, 112],
    [49, 91],
  ],
  9: [[28, 56, 84, 112], [70]],
  10: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};
/** The rank stays under the thumb until the card is nearly open. */
const RANK_SHOWS = { from: 0.36, over: 0.16 };
/** Faint outlines add up to a shadow. A blur would be worked out afresh at every move of the finger. */
const SHADOW_WIDTHS = [1.5, 3, 5, 7, 10];

function SqueezedFace({ card }: { card: string }) {
  const [rank, suit] = [rankOf(card), card[1] as Suit];
  const rows = PIP_ROWS[rank];
  if (!rows) return <Card card={card} />;
  const [sides, middle] = rows;
  const size = rank === "A" ? 48 : 20;
  const pips = [
    ...sides.flatMap((y) => [31, 69].map((x) => [x, y])),
    ...middle.map((y) => [50, y]),
  ];
  return (
    <svg class="playing-card" viewBox="0 0 100 140" data-suit={suit} aria-hidden="true">
      {pips.map(([x = 0, y = 0]) => (
        <g key={`${x} ${y}`} transform={`rotate(${y > 70 ? 180 : 0} ${x} ${y})`}>
          <Pip suit={suit} x={x - size / 2} y={y - size / 2} size={size} />
        </g>
      ))}
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn} 50 70)`}>
          <text class="card-rank" transform="translate(11.5 20) scale(0.32 0.42)">
            {rank}
          </text>
          <Pip suit={suit} x={6.5} y={24} size={10} />
        </g>
      ))}
    </svg>
  );
}

const polygon = (points: Point[]) => points.join(" ");

export interface Pose {
  angle: number;
  share: number;
  isSideways: boolean;
}

/** A card from behind, with an edge or a corner turned back. There is only ever one on a page. */
export function Peel({ card, angle, share, isSideways }: Pose & { card: string }) {
  const { flat, lifted, matrix, crease, tip, shift } = foldOf(angle, share, isSideways);
  const rank = (share - RANK_SHOWS.from) / RANK_SHOWS.over;
  return (
    <svg class="peel" viewBox="0 0 100 140" aria-hidden="true" style={{ "--rank": rank }}>
      <clipPath id="peel-flat">
        <polygon points={polygon(flat)} />
      </clipPath>
      <clipPath id="peel-lifted">
        <polygon points={polygon(lifted)} />
      </clipPath>
      <linearGradient
        id="peel-curl"
        gradientUnits="userSpaceOnUse"
        x1={crease[0]}
        y1={crease[1]}
        x2={tip[0]}
        y2={tip[1]}
      >
        <stop stop-color="#4a2c18" stop-opacity="0.55" />
        <stop offset="0.14" stop-color="#4a2c18" stop-opacity="0.14" />
        <stop offset="0.4" stop-color="#4a2c18" stop-opacity="0" />
      </linearGradient>
      <g transform={`translate(${shift})`}>
        <g clip-path="url(#peel-flat)">
          <rect class="peel-paper" width="100" height="140" rx="8" />
          <Card card={HIDDEN} />
        </g>
        <g transform={`matrix(${matrix})`}>
          {SHADOW_WIDTHS.map((width) => (
            <polygon
              key={width}
              class="peel-shadow"
              points={polygon(lifted)}
              stroke-width={width * Math.min(share * 10, 1, (1 - share) * 4)}
            />
          ))}
          <g clip-path="url(#peel-lifted)">
            <rect class="peel-paper" width="100" height="140" rx="8" />
            <SqueezedFace card={card} />
            <rect width="100" height="140" rx="8" fill="url(#peel-curl)" opacity={1 - share ** 4} />
          </g>
        </g>
      </g>
    </svg>
  );
}
