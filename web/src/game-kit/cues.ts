import type { Result } from "../wire";

/** What has happened at a table since the viewer last saw it. */
export interface News<V extends { log: unknown[] }> {
  view: V;
  names: readonly string[];
  events: V["log"];
  /** Whether the game began with it. */
  isDeal: boolean;
}

/**
 * What hangs over a seat for a while, and shows on its plate. A `solo`, in which one seat plays
 * against all the others, changes the whole mat too.
 */
export type Tension = "solo" | "lastCard" | "allIn";

/** A word or two on a banner. Each mood has its own look and sound. */
export interface Moment {
  title: string;
  detail?: string;
  mood: Tension | "chop" | "blow" | "alarm" | "triumph";
}

/** One thing to show and sound, `at` milliseconds after the news. A null seat is the middle. */
export type Cue = { at: number } & (
  | { kind: "deal"; seat: number; count: number }
  | ({ seat: number; cards: readonly string[] } & (
      | { kind: "draw" }
      | { kind: "play" }
      | { kind: "reveal" }
    ))
  | { kind: "collect"; from: "table" | "middle"; to: number | null }
  | { kind: "knock"; seat: number }
  | { kind: "chips"; from: number | null; to: number | null; chips: number }
  | ({ kind: "moment" } & Moment)
);

/** Between one card and the next that is dealt to the same seat. */
export const DEAL_STEP_MS = 95;

/** The last game's cards are gathered, and each seat is dealt `count` new ones. */
export const dealCues = (names: readonly string[], count: number): Cue[] => [
  { kind: "collect", at: 0, from: "table", to: null },
  ...names.map(
    (_, seat): Cue => ({
      kind: "deal",
      at: 250 + (seat * DEAL_STEP_MS) / names.length,
      seat,
      count,
    }),
  ),
];

export const paymentCues = (payments: Result["payments"], at: number): Cue[] =>
  payments.map(({ payer, payee, chips }, index) => ({
    kind: "chips",
    at: at + index * 70,
    from: payer,
    to: payee,
    chips,
  }));
