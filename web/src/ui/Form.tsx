import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { refusalOf } from "../net/api";
import { type RefusalCode, refusalText } from "../net/refusals";
import { toast } from "./toast";
import { busyMarks, useAction } from "./useAction";

interface Props {
  label: string;
  /** For an action that takes long. */
  busyLabel?: string;
  disabled?: boolean;
  /** Words of its own for some refusals. */
  wording?: Partial<Record<RefusalCode, string>>;
  onSubmit: () => Promise<unknown>;
  children: ComponentChildren;
}

/** Submits once at a time. A refusal is shown above the button, and what was typed stays. */
export function Form({ label, busyLabel, disabled, wording, onSubmit, children }: Props) {
  const [refusal, setRefusal] = useState<RefusalCode | null>(null);
  const words = (code: RefusalCode) => wording?.[code] ?? refusalText(code);
  const form = useRef<HTMLFormElement>(null);
  // The player may have closed the form without waiting.
  const { isBusy, run } = useAction((error) =>
    form.current ? setRefusal(refusalOf(error)) : toast(words(refusalOf(error)), true),
  );

  function submit(event: Event) {
    event.preventDefault();
    run(() => {
      setRefusal(null);
      return onSubmit();
    });
  }

  return (
    <form ref={form} class="form" onSubmit={submit}>
      {children}
      <div class="form-end">
        {refusal && (
          // A wait counts down, and is read out only once.
          <p class="form-error" role="alert" aria-live={refusal === "too_fast" ? "off" : undefined}>
            {words(refusal)}
          </p>
        )}
        <button
          type="submit"
          class="btn btn-primary btn-large"
          disabled={disabled}
          {...busyMarks(isBusy)}
        >
          {(isBusy && busyLabel) || label}
        </button>
      </div>
    </form>
  );
}
