import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatChips } from "../lib/i18n";
import { Choices, Switch } from "../ui/fields";
import type { HouseRule } from "../wire";
import { allows, type RuleValue } from "./rules";
import { t } from "./texts";
import { describeValue, type Wording } from "./wording";

interface Props {
  rule: HouseRule;
  wording: Wording;
  value: RuleValue;
  /** Why a value that is in range still cannot be used. */
  conflict?: string;
  onChange: (value: RuleValue) => void;
}

const WHOLE_NUMBER = /^(\d+|\d{1,3}([., ]\d{3})+)$/;

/** Undefined if the rule does not allow what was typed. */
function readNumber(typed: string, rule: HouseRule): number | null | undefined {
  const text = typed.trim();
  if (text === "" && rule.may_be_null) return null;
  const number = WHOLE_NUMBER.test(text) ? Number(text.replace(/\D/g, "")) : Number.NaN;
  return allows(rule, number) ? number : undefined;
}

function NumberField({ rule, wording, value, conflict, onChange }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ text: "", over: undefined as RuleValue | undefined });
  const { name, about, unit, none } = wording;
  // What was typed shows until the value is changed from elsewhere.
  const text = draft.over === value ? draft.text : String(value ?? "");
  const problem =
    readNumber(text, rule) === undefined
      ? t().outOfRange(formatChips(rule.least ?? 0), formatChips(rule.most ?? Infinity))
      : conflict;

  useLayoutEffect(() => input.current?.setCustomValidity(problem ?? ""), [problem]);

  function type(typed: string) {
    const number = readNumber(typed, rule);
    setDraft({ text: typed, over: number === undefined ? value : number });
    if (number !== undefined) onChange(number);
  }

  return (
    <div class="rule-number">
      <label class="field-label" for={id}>
        {name}
      </label>
      <p class="hint" id={`${id}-about`}>
        {about}
      </p>
      <div class="rule-amount">
        <input
          ref={input}
          id={id}
          class="input"
          inputMode="numeric"
          autocomplete="off"
          maxLength={20}
          placeholder={rule.may_be_null ? "–" : undefined}
          value={text}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-unit ${id}-about ${id}-problem`}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <span class="hint" id={`${id}-unit`}>
          {value === null ? none : unit?.(Number(value))}
        </span>
      </div>
      {problem && (
        <p class="form-error" id={`${id}-problem`} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

function ChoiceField({ rule, wording, value, conflict, onChange }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const { name, about, choices = {} } = wording;
  // The server lists them by the alphabet, and the wording as they are best read.
  const place = (option: string | number) => Object.keys(choices).indexOf(String(option));
  const options = [...rule.choices, ...rule.numbers].sort((a, b) => place(a) - place(b));

  useLayoutEffect(() => {
    box.current?.querySelector("input")?.setCustomValidity(conflict ?? "");
  }, [conflict]);

  return (
    <div ref={box}>
      <Choices
        label={name}
        hint={about}
        options={options}
        value={value as string | number}
        wordFor={(option) => choices[option] ?? String(option)}
        onChange={onChange}
      />
      {conflict && (
        <p class="form-error" role="alert">
          {conflict}
        </p>
      )}
    </div>
  );
}

function Control(props: Props) {
  const { rule, wording, value, onChange } = props;
  if (rule.kind === "switch") {
    const { name, about } = wording;
    return <Switch label={name} hint={about} isOn={value === true} onChange={onChange} />;
  }
  const isListed = rule.kind === "choice" || rule.numbers.length > 0;
  return isListed ? <ChoiceField {...props} /> : <NumberField {...props} />;
}

/** `base` is the preset or set that the player started from, with its value for this rule. */
export function RuleField({
  base,
  ...props
}: Props & { base: { name: string; value: RuleValue } }) {
  const isChanged = props.value !== base.value;
  return (
    <div class={isChanged ? "rule is-changed" : "rule"}>
      <Control {...props} />
      {isChanged && (
        <p class="rule-mark">
          {t().changedFrom(base.name, describeValue(props.wording, base.value))}
        </p>
      )}
    </div>
  );
}
