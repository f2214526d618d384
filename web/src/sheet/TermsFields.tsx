import type { Rules } from "../game-kit/houseRules";
import { HouseRulesFields } from "../house-rules/HouseRulesFields";
import { STANDARD } from "../house-rules/rules";
import { t } from "./texts";

const GAME = "samloc";
const MOST_STAKE = 1_000_000;

export const settingsOf = (rules: Rules) => ({ ...STANDARD, game: GAME, rules });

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
        game={GAME}
        stake={1}
        value={settingsOf(value.rules)}
        onChange={({ rules }) => onChange({ ...value, rules })}
        isFolded
        isUntimed
      />
    </>
  );
}
