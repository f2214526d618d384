import type { Rules } from "../game-kit/houseRules";
import { HouseRulesFields } from "../house-rules/HouseRulesFields";
import { type NamedSetup, type Setup, SHEET_GAME, STANDARD } from "../house-rules/rules";
import type { Terms } from "../wire";
import { t } from "./texts";

export const MOST_STAKE = 1_000_000;

export function setupOf({ stake, rules }: Terms): Setup {
  return { ...STANDARD, game: SHEET_GAME, seats: null, stake, rules };
}

/** The stake is as it was typed. */
export interface TypedTerms {
  stake: string;
  rules: Rules;
}

export const readTerms = ({ stake, rules }: TypedTerms): Terms => ({ stake: Number(stake), rules });

interface Props {
  value: TypedTerms;
  linked?: NamedSetup;
  onChange: (value: TypedTerms) => void;
}

export function TermsFields({ value, linked, onChange }: Props) {
  return (
    <>
      <HouseRulesFields
        value={setupOf(readTerms(value))}
        linked={linked}
        onChange={({ rules }) => onChange({ ...value, rules })}
      />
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
    </>
  );
}
