/** The reckoning as a picture for a group chat: who won most, everybody else, and some moments. */

import { formatNet } from "../lib/i18n";
import {
  drawCrown,
  fillBox,
  fillDisc,
  MARGIN,
  MIDDLE,
  type Pen,
  startPicture,
  WIDTH,
  write,
} from "../sharing";
import { common, dyeOf, initialOf, ZODIAC } from "../ui";
import type { ReckoningRow } from "../wire";
import type { Evening } from "./api";
import {
  describeDays,
  describeSize,
  groupOf,
  linesApart,
  MOST_NAMED,
  sharedMoments,
} from "./wording";

const TOP = 270;
const INNER = WIDTH - 2 * MARGIN;
const WINNERS_HEIGHT = 390;
const MOST_WINNERS = 3;
const MOST_IN_ONE_COLUMN = 16;
const GUTTER = 36;
const ROW_HEIGHT = 70;
const MOMENT_HEIGHT = 96;

type Faces = HTMLImageElement | null;

const inkOf = (net: number) => (net > 0 ? "green" : net < 0 ? "red" : "ink-soft");

/** If they do not load, each player has an initial. */
function loadFaces(): Promise<Faces> {
  const faces = Object.assign(new Image(), { src: ZODIAC.file });
  return faces.decode().then(
    () => faces,
    () => null,
  );
}

function drawFace(pen: Pen, row: ReckoningRow, faces: Faces, x: number, y: number, size: number) {
  const [place, radius] = [ZODIAC.order.indexOf(row.avatar ?? ""), size / 2];
  fillDisc(pen, dyeOf(row.name) ?? "green", x, y, radius);
  write(pen, initialOf(row.name), x, y + size * 0.17, { size: size * 0.46, ink: "paper" });
  if (!faces || place < 0) return;
  pen.save();
  pen.clip();
  pen.drawImage(faces, x - radius - place * size, y - radius, ZODIAC.order.length * size, size);
  pen.restore();
}

function drawWinners(pen: Pen, winners: ReckoningRow[], faces: Faces): void {
  const share = INNER / winners.length;
  winners.forEach((row, index) => {
    const [x, width] = [MARGIN + (index + 0.5) * share, share - 16];
    fillDisc(pen, "gold", x, TOP + 150, 88);
    drawFace(pen, row, faces, x, TOP + 150, 160);
    drawCrown(pen, x, TOP + 76);
    write(pen, row.name, x, TOP + 294, { size: 52, width });
    write(pen, `+${common().chips(row.net)}`, x, TOP + 360, { size: 62, ink: "green", width });
  });
}

/** Its parts shrink with its height. */
function drawRow(pen: Pen, row: ReckoningRow, faces: Faces, box: DOMRect): void {
  const { x, y, width, height } = box;
  const unit = height / ROW_HEIGHT;
  const [line, netWidth] = [y + 46 * unit, 170 * unit];
  fillBox(pen, "paper", x, y, width, height - 4);
  write(pen, String(row.place), x + 34 * unit, line, { size: 32 * unit, ink: "ink-soft" });
  drawFace(pen, row, faces, x + 94 * unit, y + height / 2 - 2, 52 * unit);
  write(pen, row.name, x + 134 * unit, line, {
    size: 36 * unit,
    weight: 400,
    align: "left",
    width: width - netWidth - 160 * unit,
  });
  write(pen, formatNet(row.net), x + width - 18 * unit, line, {
    size: 38 * unit,
    ink: inkOf(row.net),
    align: "right",
    width: netWidth,
  });
}

/** Down the first column, and then down the second, in smaller rows, if there are many. */
function placeRows(count: number, top: number): DOMRect[] {
  const columns = count > MOST_IN_ONE_COLUMN ? 2 : 1;
  const [width, down] = [(INNER + GUTTER) / columns - GUTTER, Math.ceil(count / columns)];
  const height = columns > 1 ? 48 : ROW_HEIGHT;
  return Array.from({ length: count }, (_, index) => {
    const x = MARGIN + Math.floor(index / down) * (width + GUTTER);
    return new DOMRect(x, top + (index % down) * height, width, height);
  });
}

export async function drawEvening(evening: Evening): Promise<HTMLCanvasElement> {
  const named = evening.rows.slice(0, MOST_NAMED);
  const leaders = named.filter((row) => row.place === 1 && row.net > 0);
  const winners = leaders.length > MOST_WINNERS ? [] : leaders;
  const rows = named.slice(winners.length);
  const top = TOP + (winners.length ? WINNERS_HEIGHT : 10);
  const boxes = placeRows(rows.length, top);
  const bottom = Math.max(top, ...boxes.map((box) => box.bottom));
  const apart = linesApart(evening, MOST_NAMED).map((it) => `${it.name} ${formatNet(it.net)}`);
  const moments = sharedMoments(evening);
  const momentsTop = bottom + (apart.length ? 60 : 10);
  const height = momentsTop + moments.length * MOMENT_HEIGHT + 180;
  const facts = `${groupOf(evening)} · ${describeSize(evening)}`;

  const faces = await loadFaces();
  const pen = await startPicture(describeDays(evening), facts, height);
  drawWinners(pen, winners, faces);
  rows.forEach((row, index) => {
    drawRow(pen, row, faces, boxes[index] as DOMRect);
  });
  write(pen, apart.join("  ·  "), MIDDLE, bottom + 42, { size: 30, weight: 400, ink: "ink-soft" });
  moments.forEach(({ title, story }, index) => {
    const y = momentsTop + index * MOMENT_HEIGHT;
    write(pen, title, MIDDLE, y + 52, { size: 32, ink: "green" });
    write(pen, story, MIDDLE, y + 92, { size: 32, weight: 400 });
  });
  return pen.canvas;
}
