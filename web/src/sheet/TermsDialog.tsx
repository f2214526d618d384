import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import type { Terms } from "../wire";
import type { SheetClient } from "./SheetClient";
import { TermsFields } from "./TermsFields";
import { t } from "./texts";

interface Props {
  sheet: SheetClient;
  terms: Terms;
  onClose: () => void;
}

export function TermsDialog({ sheet, terms, onClose }: Props) {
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
