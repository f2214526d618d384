import { useId, useState } from "preact/hooks";
import { AmountField, IconButton, Problem, useValidity } from "../../ui";
import { startProblem, toLocalTime } from "./settings";
import { t } from "./texts";

interface Props {
  label: string;
  /** NaN while the field is empty or cannot be read. */
  value: number;
  onChange: (value: number) => void;
}

export function CountField({ label, value, most, onChange }: Props & { most: number }) {
  const id = useId();
  const step = (by: number) => onChange(Math.max(1, Math.min((value || 0) + by, most)));
  return (
    <div class="field">
      <AmountField id={id} least={1} most={most} value={value} onChange={onChange}>
        {(input) => (
          <div class="field-row event-count" data-repeats>
            <label class="field-label" for={id}>
              {label}
            </label>
            <IconButton icon="minus" label={t().fewer(label)} onClick={() => step(-1)} />
            {input}
            <IconButton icon="plus" label={t().more(label)} onClick={() => step(1)} />
          </div>
        )}
      </AmountField>
    </div>
  );
}

export function StartField({ label, value, onChange }: Props) {
  const [typed, setTyped] = useState(toLocalTime(value));
  const problem = startProblem(value);

  function type(text: string) {
    setTyped(text);
    onChange(new Date(text).getTime() / 1000);
  }

  return (
    <>
      <label class="field">
        <span class="field-label">{label}</span>
        <input
          ref={useValidity(problem)}
          aria-invalid={problem !== undefined}
          class="input"
          type="datetime-local"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <Problem text={problem} />
    </>
  );
}
