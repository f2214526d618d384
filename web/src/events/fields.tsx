import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { t } from "./formTexts";
import { countProblem, startProblem, toLocalTime } from "./settings";

/** The browser will not submit a form while one of its fields has a problem. */
function useValidity(problem: string | undefined) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.setCustomValidity(problem ?? ""), [problem]);
  return { ref: input, "aria-invalid": problem !== undefined };
}

export const Problem = ({ text }: { text: string | undefined }) =>
  text ? (
    <p class="form-error" role="alert">
      {text}
    </p>
  ) : null;

interface Props {
  label: string;
  /** NaN while the field is empty. */
  value: number;
  onChange: (value: number) => void;
}

export function CountField({ label, value, most, onChange }: Props & { most: number }) {
  const id = useId();
  const problem = countProblem(value, most);
  const step = (by: number) => onChange(Math.max(1, Math.min((value || 0) + by, most)));

  function type(field: HTMLInputElement) {
    field.value = field.value.replace(/\D/g, "");
    onChange(Number.parseInt(field.value, 10));
  }

  return (
    <div class="field">
      <div class="field-row event-count" data-repeats>
        <label class="field-label" for={id}>
          {label}
        </label>
        <IconButton icon="minus" label={t().fewer(label)} onClick={() => step(-1)} />
        <input
          {...useValidity(problem)}
          id={id}
          class="input"
          inputMode="numeric"
          autocomplete="off"
          maxLength={3}
          value={Number.isNaN(value) ? "" : value}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget)}
        />
        <IconButton icon="plus" label={t().more(label)} onClick={() => step(1)} />
      </div>
      <Problem text={problem} />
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
          {...useValidity(problem)}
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
