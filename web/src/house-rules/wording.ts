import { defineUnit, formatAmount, type RuleWords, type Unit } from "../game-kit/houseRules";
import { findGame } from "../games";
import type { RuleValue } from "./rules";
import { t } from "./texts";

export type Wording = RuleWords & { unit?: Unit };

const SECONDS = defineUnit("giây", "second");

/** The turn time is the table's, and every other rule is its game's. */
export function wordingOf(game: string, key: string): Wording {
  if (key === "turn_seconds") return { ...t().turnTime, unit: SECONDS };
  const words = findGame(game)?.houseRules;
  return { name: key, about: "", ...words?.rules()[key], unit: words?.units[key] };
}

export function describeValue({ unit, choices }: Wording, value: RuleValue): string {
  if (value === null) return t().noCap;
  if (typeof value === "boolean") return value ? t().on : t().off;
  if (typeof value === "string") return (choices?.[value] ?? value).toLowerCase();
  return formatAmount(value, unit);
}
