import { type RuleValue, STANDARD, type TableRules } from "./rules";
import { t } from "./texts";
import { describeValue, type Wording, wordingOf } from "./wording";
import "./house-rules.css";

type GameRules = TableRules & { game: string };

function describeRule(wording: Wording, value: RuleValue): string {
  const { name, off } = wording;
  if (value === true) return name;
  return (value === false && off) || `${name}: ${describeValue(wording, value)}`;
}

/** A few words for each way in which a table is not standard. */
export function differencesOf({ game, rules, turn_seconds }: GameRules): string[] {
  const changed = turn_seconds === STANDARD.turn_seconds ? rules : { ...rules, turn_seconds };
  return Object.entries(changed).map(([key, value]) => describeRule(wordingOf(game, key), value));
}

export function RuleDifferences({ settings }: { settings: GameRules }) {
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
