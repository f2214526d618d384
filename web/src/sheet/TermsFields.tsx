import { useId } from "preact/hooks";
import { HouseRulesFields } from "../house-rules/HouseRulesFields";
import { type NamedSetup, type Setup, SHEET_GAME, STANDARD } from "../house-rules/rules";
import { AmountField } from "../ui/AmountField";
import type { Terms } from "../wire";
import { t } from "./texts";

export const MOST_STAKE = 1_000_000;

export function setupOf({ stake, rules }: Terms): Setup {
  return { ...STANDARD, game: SHEET_GAME, seats: null, stake, rules };
}

interface Props {
  value: Terms;
  linked?: NamedSetup;
  onChange: (value: Terms) => void;
}

export function TermsFields({ value, linked, onChange }: Props) {
  const id = useId();
  return (
    <>
      {/* Points may run higher than any table's stake, and a saved set has no use for them. */}
      <HouseRulesFields
        value={setupOf({ ...value, stake: 1 })}
        linked={linked}
        onChange={({ rules }) => onChange({ ...value, rules })}
      />
      <div class="field">
        <label class="field-label" for={id}>
          {t().stakeLabel}
        </label>
        <AmountField
          id={id}
          least={1}
          most={MOST_STAKE}
          value={value.stake}
          onChange={(stake) => onChange({ ...value, stake })}
        />
      </div>
    </>
  );
}
