import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { busyMarks, useAction } from "./useAction";

interface ChoicesProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
  wordFor?: (value: Value) => string;
  hint?: string;
}

export function Choices<Value extends string | number>(props: ChoicesProps<Value>) {
  const { label, options, value, onChange, wordFor = String, hint } = props;
  const group = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <label class="choice" key={option}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {wordFor(option)}
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  isOn: boolean;
  /** While a promise that it returns is pending, the switch stays as it was set. */
  onChange: (isOn: boolean) => unknown;
}

export function Switch({ label, hint, isOn, onChange }: SwitchProps) {
  const { isBusy, run } = useAction();
  const [wanted, setWanted] = useState(isOn);
  function turn({ checked }: HTMLInputElement) {
    setWanted(checked);
    run(() => onChange(checked));
  }
  return (
    <label class="switch">
      <span>
        <span class="field-label">{label}</span>
        <span class="hint">{hint}</span>
      </span>
      <input
        type="checkbox"
        checked={isBusy ? wanted : isOn}
        {...busyMarks(isBusy)}
        onClick={(event) => isBusy && event.preventDefault()}
        onChange={(event) => turn(event.currentTarget)}
      />
    </label>
  );
}

/** A ref for an input. The browser will not submit its form while there is a problem. */
export function useValidity(problem: string | undefined) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.setCustomValidity(problem ?? ""), [problem]);
  return input;
}

/** Says what is wrong, if anything is. */
export const Problem = ({ text }: { text: string | false | null | undefined }) =>
  text ? (
    <p class="form-error" role="alert">
      {text}
    </p>
  ) : null;
