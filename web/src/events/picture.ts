/** The result as a picture for a group chat: the podium on a mat, and those who follow it. */

import { formatDate } from "../lib/dates";
import { formatNet } from "../lib/i18n";
import { markedNameOf } from "../session";
import type { EventStanding, EventView } from "../wire";
import { noteOn, type Step, stepsOf } from "./places";
import { t } from "./texts";

type Pen = CanvasRenderingContext2D;

const WIDTH = 1080;
const MIDDLE = WIDTH / 2;
const MARGIN = 110;
const FONT = '"Be Vietnam Pro", system-ui, sans-serif';
const STEP_WIDTH = 286;
const NAME_HEIGHT = 50;
const ROW_HEIGHT = 56;
/** With the podium, sixteen players are all named. */
const MOST_ROWS = 13;
const STEPS: Record<number, { height: number; fill: string; ink: string }> = {
  1: { height: 260, fill: "red", ink: "gold" },
  2: { height: 200, fill: "green", ink: "paper" },
  3: { height: 160, fill: "ink-soft", ink: "paper" },
};
/** Each is x, y and size, from the nearest corner. */
const BLOSSOMS = [
  [62, 66, 34],
  [136, 44, 22],
  [42, 142, 20],
] as const;

const colour = (token: string) => getComputedStyle(document.body).getPropertyValue(`--${token}`);

interface Lettering {
  size: number;
  ink?: string;
  weight?: number;
  align?: CanvasTextAlign;
  width?: number;
}

/** Long words shrink to fit, and are squeezed only as a last resort. */
function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const {
    size,
    ink = "ink",
    weight = 700,
    align = "center",
    width = WIDTH - 2 * MARGIN,
  } = lettering;
  pen.font = `${weight} ${size}px ${FONT}`;
  const scale = Math.max(0.6, Math.min(1, width / pen.measureText(text).width));
  pen.font = `${weight} ${size * scale}px ${FONT}`;
  pen.fillStyle = colour(ink);
  pen.textAlign = align;
  pen.fillText(text, x, y, width);
}

function fillBox(pen: Pen, fill: string, x: number, y: number, width: number, height: number) {
  pen.fillStyle = colour(fill);
  pen.fillRect(x, y, width, height);
}

function fillDisc(pen: Pen, fill: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour(fill);
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function drawBlossom(pen: Pen, fill: string, x: number, y: number, size: number): void {
  for (let petal = 0; petal < 5; petal++) {
    const angle = size + (petal * 2 * Math.PI) / 5;
    fillDisc(
      pen,
      fill,
      x + size * 0.7 * Math.cos(angle),
      y + size * 0.7 * Math.sin(angle),
      size / 2,
    );
  }
  fillDisc(pen, "red-dark", x, y, size * 0.36);
  fillDisc(pen, "gold", x, y, size * 0.18);
}

function drawMat(pen: Pen, height: number): void {
  const bands = { straw: 0, red: 22, "straw-dark": 42, green: 48, "straw-light": 54 };
  for (const [fill, inset] of Object.entries(bands)) {
    fillBox(pen, fill, inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  }
  for (const [x, y, size] of BLOSSOMS) {
    drawBlossom(pen, "blossom", x, y, size);
    drawBlossom(pen, "gold", WIDTH - x, y, size);
    drawBlossom(pen, "gold", x, height - y, size);
    drawBlossom(pen, "blossom", WIDTH - x, height - y, size);
  }
}

function drawCrown(pen: Pen, x: number, bottom: number): void {
  const crown = new Path2D(`M${x - 46} ${bottom}l-10-62 33 26 23-42 23 42 33-26-10 62z`);
  Object.assign(pen, { fillStyle: colour("gold"), strokeStyle: colour("gold-dark") });
  Object.assign(pen, { lineWidth: 5, lineJoin: "round" });
  pen.fill(crown);
  pen.stroke(crown);
}

const namesOn = ({ named, others }: Step) => [
  ...named.map(markedNameOf),
  ...(others ? [t().andMore(others)] : []),
];

const heightOf = (step: Step) =>
  (STEPS[step.place]?.height ?? 0) +
  namesOn(step).length * NAME_HEIGHT +
  (step.place === 1 ? 110 : 20);

function drawPodium(pen: Pen, steps: Step[], floor: number): void {
  const fromLeft = [2, 1, 3].flatMap((place) => steps.filter((step) => step.place === place));
  fromLeft.forEach((step, index) => {
    const { height, fill, ink } = STEPS[step.place] as (typeof STEPS)[1];
    const x = MIDDLE + (index - (steps.length - 1) / 2) * STEP_WIDTH;
    const [top, width, names] = [floor - height, STEP_WIDTH - 16, namesOn(step)];
    fillBox(pen, fill, x - STEP_WIDTH / 2 + 3, top, STEP_WIDTH - 6, height);
    write(pen, String(step.place), x, top + height / 2 + 10, { size: height * 0.46, ink });
    write(pen, t().pointsOf(formatNet(step.points)), x, floor - 24, {
      size: 34,
      ink: "paper",
      width,
    });
    names.forEach((name, line) => {
      write(pen, name, x, top - 22 - (names.length - 1 - line) * NAME_HEIGHT, { size: 42, width });
    });
    if (step.place === 1) drawCrown(pen, x, top - 26 - names.length * NAME_HEIGHT);
  });
}

function drawRow(pen: Pen, standing: EventStanding, y: number): void {
  const [left, right] = [MARGIN + 4, WIDTH - MARGIN - 4];
  const ink = standing.points < 0 ? "red" : "green";
  const note = noteOn(standing);
  write(pen, String(standing.place), left + 30, y, { size: 34, ink: "ink-soft" });
  write(pen, markedNameOf(standing), left + 84, y, {
    size: 36,
    weight: 400,
    align: "left",
    width: note ? 390 : 560,
  });
  write(pen, note, right - 190, y, {
    size: 26,
    weight: 400,
    ink: "ink-soft",
    align: "right",
    width: 180,
  });
  write(pen, formatNet(standing.points), right - 8, y, {
    size: 36,
    ink,
    align: "right",
    width: 190,
  });
  fillBox(pen, "straw", left, y + 15, right - left, 2);
}

export async function drawResult(event: EventView, game: string): Promise<HTMLCanvasElement> {
  const { settings, standings, placed, ended_at } = event;
  // A canvas does not wait for a font, whose Vietnamese letters are in a file of their own.
  await Promise.allSettled([400, 700].map((it) => document.fonts.load(`${it} 1em ${FONT}`, "aệ")));
  const steps = stepsOf(standings);
  const named = steps.flatMap((step) => step.named);
  const rows = standings.filter((it) => it.place && !named.includes(it)).slice(0, MOST_ROWS);
  const floor = 270 + Math.max(0, ...steps.map(heightOf));
  const height = floor + rows.length * ROW_HEIGHT + 190;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d") as Pen;
  const facts = [game, t().playerCount(placed), formatDate(ended_at ?? 0)].join(" · ");

  drawMat(pen, height);
  write(pen, settings.name, MIDDLE, 175, { size: 68, ink: "red-dark" });
  write(pen, facts, MIDDLE, 235, { size: 34, weight: 400, ink: "ink-soft" });
  drawPodium(pen, steps, floor);
  rows.forEach((row, index) => {
    drawRow(pen, row, floor + 14 + (index + 1) * ROW_HEIGHT);
  });
  write(pen, "Chiếu Bài", MIDDLE, height - 88, { size: 34, ink: "red-dark" });
  return canvas;
}
