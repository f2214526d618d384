import { me } from "../session";
import { hintOf, nearestOf, type Offer, presetsOf } from "./presets";
import { type RuleBook, type Setup, STANDARD, useBookOf } from "./rules";
import { t } from "./texts";
import { describeRules } from "./wording";
import "./house-rules.css";

/** Rules in a few words: the name of what they start from, and what is changed in that. */
export interface Summary {
  name?: string;
  /** The preset's own line, unless a change may have made it untrue. */
  hint?: string;
  changes: string[];
  hasOwnRules: boolean;
}

function describeTurn({ game, seats, turn_seconds }: Setup, usual = STANDARD.turn_seconds) {
  return seats === null || turn_seconds === usual ? [] : describeRules(game, { turn_seconds });
}

/** A few words for each way in which a table is not standard. */
export const differencesOf = (setup: Setup) => [
  ...describeRules(setup.game, setup.rules),
  ...describeTurn(setup),
];

/** Starts from whichever of `bases` is nearest. */
export function summarise(book: RuleBook, setup: Setup, bases: Offer[]) {
  const { base, changes, count } = nearestOf(book, bases, setup);
  return {
    name: base.preset ? t().presetRules(base.name) : base.name,
    hint: count ? undefined : hintOf(base),
    changes: [...describeRules(setup.game, changes), ...describeTurn(setup, base.turn_seconds)],
    hasOwnRules: count > 0,
  } satisfies Summary;
}

/** Null until the presets are known. If they cannot be had, every difference is listed. */
export function useSummary(setup: Setup): Summary | null {
  const isStandard = Object.keys(setup.rules).length === 0;
  // Standard rules need it only if they change, and a visitor's line is left free for signing up.
  const { book, failure } = useBookOf(setup, !isStandard || me.value !== null);
  if (isStandard) {
    const name = t().presetRules(t().presets.standard);
    return { name, changes: describeTurn(setup), hasOwnRules: false };
  }
  if (!book) return failure && { changes: differencesOf(setup), hasOwnRules: true };
  return summarise(book, setup, presetsOf(book));
}

export const phrasesOf = ({ name, changes }: Summary) => (name ? [name, ...changes] : changes);

export function RuleList({ name, hint, changes }: Omit<Summary, "hasOwnRules">) {
  return (
    <ul class="rule-differences" aria-label={t().houseRules}>
      {name && <li class="rule-base">{name}</li>}
      {hint && <li class="rule-hint">{hint}</li>}
      {changes.map((change) => (
        <li key={change}>{change}</li>
      ))}
    </ul>
  );
}

/** A table's or a sheet's rules, by the nearest preset and what differs from it. */
export function RuleDifferences({ settings, isBrief }: { settings: Setup; isBrief?: boolean }) {
  const summary = useSummary(settings);
  if (!summary) return <div class="rule-differences" />;
  return <RuleList {...summary} hint={isBrief ? undefined : summary.hint} />;
}
