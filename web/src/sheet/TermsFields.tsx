import { HouseRulesFields } from "../house-rules/HouseRulesFields";
import { type Rules, STANDARD } from "../house-rules/rules";
import { t } from "./texts";

const MOST_STAKE = 1_000_000;

/** The stake is as it was typed. */
export interface TypedTerms {
  stake: string;
  rules: Rules;
}

interface Props {
  value: TypedTerms;
  onChange: (value: TypedTerms) => void;
}

export function TermsFields({ value, onChange }: Props) {
  return (
    <>
      <label class="field">
        <span class="field-label">{t().stakeLabel}</span>
        <input
          class="input"
          type="number"
          inputMode="numeric"
          required
          min={1}
          max={MOST_STAKE}
          value={value.stake}
          onInput={(event) => onChange({ ...value, stake: event.currentTarget.value })}
        />
      </label>
      <HouseRulesFields
        game="samloc"
        stake={1}
        value={{ ...STANDARD, rules: value.rules }}
        onChange={({ rules }) => onChange({ ...value, rules })}
        isFolded
        isUntimed
      />
    </>
  );
}
