import { CHIPS, formatAmount, POINTS, type Terms } from "../../../game-kit";
import { formatChips } from "../../../lib/i18n";
import type { SamLocRules } from "../../../wire";
import { STAKES } from "../houseRules";

const USUAL_PLAYERS = 4;

export interface Facts extends Terms<SamLocRules> {
  /** How many play in the examples. */
  players: number;
  /** So many stakes in chips, or on a sheet in points: the bare number, and with its unit. */
  bare: (stakes: number) => string;
  worth: (stakes: number) => string;
}

export const stakes = (count: number) => formatAmount(count, STAKES);

export const factsOf = (terms: Terms<SamLocRules>): Facts => ({
  ...terms,
  players: terms.seats ?? USUAL_PLAYERS,
  bare: (count) => formatChips(count * terms.stake),
  worth: (count) => formatAmount(count * terms.stake, terms.isOnSheet ? POINTS : CHIPS),
});
