import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { refusalOf } from "../net/api";
import { type RefusalCode, refusalText } from "../net/refusals";

interface Props {
  label: string;
  disabled?: boolean;
  /** Words of its own for some refusals. */
  wording?: Partial<Record<RefusalCode, string>>;
  onSubmit: () => Promise<void>;
  children: ComponentChildren;
}

/** Submits once at a time. A refusal is shown above the button, and what was typed stays. */
export function Form({ label, disabled, wording, onSubmit, children }: Props) {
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
          // A wait counts down, and is read out only once.
          <p class="form-error" role="alert" aria-live={refusal === "too_fast" ? "off" : undefined}>
            {wording?.[refusal] ?? refusalText(refusal)}
          </p>
        )}
        <button type="submit" class="btn btn-primary btn-large" disabled={isBusy || disabled}>
          {label}
        </button>
      </div>
    </form>
  );
}
