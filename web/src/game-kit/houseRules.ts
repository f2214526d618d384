/** The words for a game's house rules. The server says which rules there are, and their ranges. */

import { defineTexts, formatChips } from "../lib/i18n";
import type { Settings } from "../wire";

export type Rules = Settings["rules"];

/** The word that follows `count`. */
export type Unit = (count: number) => string;

export interface RuleWords {
  name: string;
  /** What the rule does; for a switch, when it is on. */
  about: string;
  /** The words for each choice. */
  choices?: Record<string, string>;
  /** How to describe a switch that is off, for those that are on as standard. */
  off?: string;
}

export interface HouseRuleWording {
  rules(): Record<string, RuleWords>;
  units: Record<string, Unit>;
  presetHints(): Record<string, string>;
  /** For presets other than `standard` and `popular`. */
  presetNames?(): Record<string, string>;
  /** For each rule whose value is in range but cannot go with the others, the reason. */
  findConflicts?(rules: Rules): Record<string, string>;
}

export function defineUnit(vi: string, one: string, many = `${one}s`): Unit {
  const forms = defineTexts({ vi: { one: vi, many: vi }, en: { one, many } });
  return (count) => forms()[count === 1 ? "one" : "many"];
}

export const STAKES = defineUnit("lần cược", "stake");
export const CHIPS = defineUnit("xu", "chip");
export const PERCENT: Unit = () => "%";

/** Such as "15 stakes". */
export function formatAmount(count: number, unit?: Unit): string {
  if (unit === PERCENT) return `${count}%`;
  return unit ? `${formatChips(count)} ${unit(count)}` : formatChips(count);
}
