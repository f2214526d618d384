/** Presets, and how other rules compare with them. */

import type { Rules } from "../game-kit";
import { findGame } from "../games";
import {
  type NamedSetup,
  type RuleBook,
  rulesAt,
  type Setup,
  STANDARD,
  withStandard,
} from "./rules";
import { t } from "./texts";

/** A named way to play: one of the game's presets, somebody's own set, a club's or a link's. */
export type Offer = NamedSetup & { preset?: string; isClubs?: boolean; isLinked?: boolean };

export function presetName(game: string, preset: string): string {
  const names: Record<string, string> = {
    ...t().presets,
    ...findGame(game)?.houseRules.presetNames?.(),
  };
  return names[preset] ?? preset;
}

export function presetsOf({ game, stake, presets }: RuleBook): Offer[] {
  return Object.entries(presets).map(([preset, rules]) => {
    return { ...STANDARD, game, stake, seats: null, rules, preset, name: presetName(game, preset) };
  });
}

export const hintOf = ({ game, preset }: Offer) =>
  preset && findGame(game)?.houseRules.presetHints()[preset];

/** The rules that are neither shown nor compared: on a sheet, those that do not score. */
export const ignoredRules = ({ game, seats }: Setup) =>
  (seats === null && findGame(game)?.houseRules.notScored) || [];

/** The rules in which `setup` departs from `base`, in the book's order. */
function changesFrom(book: RuleBook, base: Setup, setup: Setup): Rules {
  const theirs = withStandard(book, rulesAt(base, setup.stake));
  const ours = Object.entries(withStandard(book, setup.rules));
  return Object.fromEntries(
    ours.filter(([key, value]) => value !== theirs[key] && !ignoredRules(setup).includes(key)),
  );
}

/** The offer that takes the fewest changes to become `setup`. Of equals, the first. */
export function nearestOf(book: RuleBook, offers: Offer[], setup: Setup) {
  return offers
    .map((base) => {
      const changes = changesFrom(book, base, setup);
      return { base, changes, count: Object.keys(changes).length };
    })
    .reduce((best, each) => (each.count < best.count ? each : best));
}
