/** Sizes for a bet, or for what a raise adds above the call. */

import type { Move, XiToView } from "../../wire";

const MOST_STOPS = 100;

export interface Preset {
  name: "least" | "quarter" | "half" | "pot" | "most" | "allIn";
  chips: number;
  /** Each size keeps its key, whichever others are offered. */
  shortcut: string;
}

const SHARES = [
  ["quarter", 1 / 4, "2"],
  ["half", 1 / 2, "3"],
  ["pot", 1, "4"],
] as const;

/** Ascending, and no two alike: a share of the pot is offered only where it can truly be bet. */
export function presetSizes(view: XiToView, wager: Move): Preset[] {
  const { chips: least = 0, max_chips: most = 0 } = wager;
  const isAllIn = view.to_call + most === view.seats[view.seat ?? -1]?.stack;
  const presets: Preset[] = least < most ? [{ name: "least", chips: least, shortcut: "1" }] : [];
  for (const [name, share, shortcut] of SHARES) {
    // As in poker, a raise is measured against the pot with the call in it.
    const chips = Math.round((view.pot + view.to_call) * share);
    if (chips > (presets.at(-1)?.chips ?? least) && chips < most)
      presets.push({ name, chips, shortcut });
  }
  return [...presets, { name: isAllIn ? "allIn" : "most", chips: most, shortcut: "5" }];
}

/** Where the slider can rest, ascending: the presets, and round amounts between them. */
export function sliderStops(stake: number, presets: number[]): number[] {
  const [least, most] = [Math.min(...presets), Math.max(...presets)];
  const step = stake * Math.max(1, Math.ceil((most - least) / stake / MOST_STOPS));
  const stops = new Set(presets);
  for (let chips = Math.ceil(least / step) * step; chips < most; chips += step) stops.add(chips);
  return [...stops].sort((a, b) => a - b);
}
