/** The words for a game's house rules. The server says which rules there are, and their ranges. */

import { defineTexts, formatChips } from "../lib/i18n";
import type { Settings } from "../wire";
import { isForPoints } from "./points";

export type Rules = Settings["rules"];

/** The word that follows `count`. */
export type Unit = (count: number) => string;

export interface RuleWords {
  name: string;
  /** What the rule does; for a switch, when it is on. */
  about: string;
  /** The words for each choice. A number is looked up by its digits. */
  choices?: Record<string, string>;
  /** How to describe a switch that is off, for those that are on as standard. */
  off?: string;
  /** What it means to leave the number out, in a few words that can follow a colon. */
  none?: string;
}

/** `stack` is the most that a player can bring. */
export interface Stakes {
  stake: number;
  stack: number;
}

export interface HouseRuleWording {
  rules(): Record<string, RuleWords>;
  units: Record<string, Unit>;
  /** One line for each preset, which says what sets it apart. */
  presetHints(): Record<string, string>;
  /** For presets other than `standard` and `popular`. */
  presetNames?(): Record<string, string>;
  /** For each rule whose value is in range but cannot go with the rest, the reason. */
  findConflicts?(rules: Rules, seats?: number, stakes?: Stakes): Record<string, string>;
  /** The form's headings, each with its rules. Any others come last. */
  groups?(): Record<string, string[]>;
  /** The rules that make no difference to a score sheet. */
  notScored?: string[];
}

export function defineUnit(vi: string, one: string, many = `${one}s`): Unit {
  const forms = defineTexts({ vi: { one: vi, many: vi }, en: { one, many } });
  return (count) => forms()[count === 1 ? "one" : "many"];
}

export const POINTS = defineUnit("điểm", "point");
const WALLET_CHIPS = defineUnit("xu", "chip");
/** What a game is played for: the wallet's chips, or an event's points. */
export const CHIPS: Unit = (count) => (isForPoints() ? POINTS : WALLET_CHIPS)(count);
export const chipsWord = () => CHIPS(2);
export const PERCENT: Unit = () => "%";

/** Such as "15 stakes". */
export function formatAmount(count: number, unit?: Unit): string {
  if (unit === PERCENT) return `${count}%`;
  return unit ? `${formatChips(count)} ${unit(count)}` : formatChips(count);
}
