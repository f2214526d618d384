/** Sizes for a bet, or for what a raise adds above the call. */

import type { Move, XiToView } from "../../wire";

const MOST_STOPS = 100;

export function presetSizes(view: XiToView, { chips: least = 0, max_chips: most = 0 }: Move) {
  // As in poker, a raise is measured against the pot with the call in it.
  const share = (part: number) =>
    Math.max(least, Math.min(Math.round((view.pot + view.to_call) * part), most));
  return { least, quarter: share(1 / 4), half: share(1 / 2), pot: share(1), most };
}

/** Where the slider can rest, ascending: the presets, and round amounts between them. */
export function sliderStops(stake: number, presets: number[]): number[] {
  const [least, most] = [Math.min(...presets), Math.max(...presets)];
  const step = stake * Math.max(1, Math.ceil((most - least) / stake / MOST_STOPS));
  const stops = new Set(presets);
  for (let chips = Math.ceil(least / step) * step; chips < most; chips += step) stops.add(chips);
  return [...stops].sort((a, b) => a - b);
}
