/**
 * Chooses a table's layout from the room that it has, measured in its own text. Media queries know
 * neither the system's text size, nor what a bar or a lesson's guide has taken.
 */

/** The usual size of a name. The styles are drawn for it, and scale with it. */
export const USUAL_TEXT = 14;
const LARGE_TEXT = 18;
const LARGEST_TEXT = 28;

/** What a full table needs, in pixels at the usual text size. */
const LEAST = {
  compact: { tall: [248, 315], wide: [441, 211] },
  round: { tall: [352, 595], wide: [720, 550] },
} as const;

type Size = "small" | "medium" | "big";
type Sizes = [size: Size, width: number, height: number][];

/** From what width and height, likewise, the styles have more to give. */
const SIZES: Record<"compact" | "round", Record<"tall" | "wide", Sizes>> = {
  compact: {
    tall: [
      ["big", 0, 580],
      ["medium", 0, 480],
    ],
    wide: [["medium", 0, 320]],
  },
  round: {
    tall: [
      ["big", 760, 720],
      ["medium", 380, 720],
    ],
    wide: [
      ["big", 760, 720],
      ["medium", 0, 0],
    ],
  },
};

/** Narrower than this, a large hand needs two rows, which leave no height for a round table. */
const TABLET_WIDTH = 720;

export interface Space {
  width: number;
  height: number;
  /** How tall the browser draws text of `1rem`. */
  rem: number;
  isLarge: boolean;
}

export interface Fit {
  /** The smallest text, in pixels. */
  text: number;
  /** It is as large as in the large mode, whoever asked for it, and the cards follow. */
  isLargeText: boolean;
  isWide: boolean;
  /** Seats are small boxes in rows, and do not stand around the mat. */
  isCompact: boolean;
  size: Size;
}

export function fitTo({ width, height, rem, isLarge }: Space): Fit {
  const isWide = width >= 500 && width > height;
  const shape = isWide ? "wide" : "tall";
  const textThatFits = ([across, down]: readonly [number, number]) =>
    USUAL_TEXT * Math.min(width / across, height / down);

  const least = isLarge ? LARGE_TEXT : USUAL_TEXT;
  const wanted = Math.min((least * rem) / 16, LARGEST_TEXT);
  const text = Math.max(least, Math.min(wanted, textThatFits(LEAST.compact[shape])));
  const isLargeText = text >= LARGE_TEXT;
  const isCompact =
    textThatFits(LEAST.round[shape]) < text || (isLargeText && width < TABLET_WIDTH);

  const [across, down] = [(width * USUAL_TEXT) / text, (height * USUAL_TEXT) / text];
  const sizes = SIZES[isCompact ? "compact" : "round"][shape];
  const [size = "small"] = sizes.find(([, w, h]) => across >= w && down >= h) ?? [];
  return { text, isLargeText, isWide, isCompact, size };
}
