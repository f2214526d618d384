import { useId, useState } from "preact/hooks";
import {
  HouseRulesFields,
  type NamedSetup,
  type Setup,
  SHEET_GAME,
  STANDARD,
} from "../house-rules";
import { AmountField, Dialog, Form } from "../ui";
import type { Terms } from "../wire";
import type { SheetClient } from "./SheetClient";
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

interface TermsProps {
  sheet: SheetClient;
  terms: Terms;
  onClose: () => void;
}

export function TermsDialog({ sheet, terms, onClose }: TermsProps) {
  const [was] = useState(sheet.terms);
  const [typed, setTyped] = useState(terms);

  async function save() {
    sheet.setTerms(typed, was);
    onClose();
  }

  return (
    <Dialog title={t().terms} onClose={onClose}>
      <Form label={t().rescore} onSubmit={save}>
        <p class="hint">{t().termsHint}</p>
        <TermsFields value={typed} onChange={setTyped} />
      </Form>
    </Dialog>
  );
}
