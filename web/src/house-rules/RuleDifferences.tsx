import { type RuleValue, STANDARD, type TableRules } from "./rules";
import { t, valueText } from "./texts";
import { wordingOf } from "./wording";
import "./house-rules.css";

function describeRule(key: string, value: RuleValue): string {
  const { name, off } = wordingOf(key);
  if (value === true) return name;
  return (value === false && off) || `${name}: ${valueText(key, value)}`;
}

/** A few words for each way in which a table is not standard. */
export function differencesOf({ rules, turn_seconds }: TableRules): string[] {
  const changed = turn_seconds === STANDARD.turn_seconds ? rules : { ...rules, turn_seconds };
  return Object.entries(changed).map(([key, value]) => describeRule(key, value));
}

export function RuleDifferences({ settings }: { settings: TableRules }) {
  const differences = differencesOf(settings);
  if (differences.length === 0) return <p class="rule-differences">{t().isStandard}</p>;
  return (
    <ul class="rule-differences" aria-label={t().differences}>
      {differences.map((difference) => (
        <li key={difference}>{difference}</li>
      ))}
    </ul>
  );
}
