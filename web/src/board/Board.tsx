import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useFit } from "./useFit";
import "./board.css";
import "./compact.css";
import "./stage.css";

/** For each number of seats, the places counter-clockwise from the bottom. */
const SLOTS: Record<number, string[]> = {
  2: ["bottom", "top"],
  3: ["bottom", "right", "left"],
  4: ["bottom", "right", "top", "left"],
  5: ["bottom", "low-right", "right", "left", "low-left"],
  6: ["bottom", "low-right", "right", "top", "left", "low-left"],
};

const PETALS = [0, 45, 90, 135, 180, 225, 270, 315];

function Medallion() {
  return (
    <svg class="mat-medallion" viewBox="-100 -100 200 200" aria-hidden="true">
      <circle r="96" stroke-width="5" />
      <circle class="mat-leaf" r="87" stroke-width="5" stroke-dasharray="5.7 5.7" />
      <circle r="78" stroke-width="1.5" />
      <circle r="13" stroke-width="3" />
      {PETALS.map((angle) => (
        <g key={angle} transform={`rotate(${angle})`} stroke-width="2.5">
          <path d="M0-18C-20-36-15-56 0-72 15-56 20-36 0-18Zm0-10v-26" />
          <path class="mat-leaf" transform="rotate(22.5)" d="M0-54q-9-9 0-18 9 9 0 18Z" />
        </g>
      ))}
    </svg>
  );
}

interface Props {
  seats: number;
  /** The position that is drawn nearest to the viewer. */
  bottom: number;
  drawPlace: (position: number) => ComponentChildren;
  /** What lies in the middle. */
  children: ComponentChildren;
  /** What lies in the corners. */
  tools?: ComponentChildren;
}

/** The mat, with a place around it for each position. */
export function Board({ seats, bottom, drawPlace, children, tools }: Props) {
  const board = useRef<HTMLDivElement>(null);
  useFit(board);
  return (
    <div
      ref={board}
      class="mat-board woven printed"
      data-seats={seats}
      data-crowded={seats > 4 || undefined}
      style={{ "--others": seats - 1 }}
    >
      <div class="mat-centre">
        <Medallion />
        {children}
      </div>
      {SLOTS[seats]?.map((slot, step) => {
        const position = (bottom + step) % seats;
        return (
          <div
            key={position}
            class="mat-place"
            data-slot={slot}
            data-position={position}
            style={{ "--slot": slot, "--from-left": seats - step }}
          >
            {drawPlace(position)}
          </div>
        );
      })}
      {tools}
    </div>
  );
}
