import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalOf } from "../net/api";
import { type RefusalCode, refusalText } from "../net/refusals";

interface Props {
  label: string;
  disabled?: boolean;
  onSubmit: () => Promise<void>;
  children: ComponentChildren;
}

/** Submits once at a time. A refusal is shown above the button, and what was typed stays. */
export function Form({ label, disabled, onSubmit, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<RefusalCode | null>(null);

  async function submit(event: Event) {
    event.preventDefault();
    setBusy(true);
    setRefusal(await onSubmit().then(() => null, refusalOf));
    setBusy(false);
  }

  return (
    <form class="form" onSubmit={submit}>
      {children}
      <div class="form-end">
        {refusal && (
          <p class="form-error" role="alert">
            {refusalText(refusal)}
          </p>
        )}
        <button type="submit" class="btn btn-primary btn-large" disabled={isBusy || disabled}>
          {label}
        </button>
      </div>
    </form>
  );
}
