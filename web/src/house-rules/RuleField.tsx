import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatChips } from "../lib/i18n";
import { Choices, Switch } from "../ui/fields";
import type { HouseRule } from "../wire";
import type { RuleValue } from "./rules";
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
  return number >= (rule.least ?? 0) && number <= (rule.most ?? Infinity) ? number : undefined;
}

function NumberField({ rule, wording, value, conflict, onChange }: Props) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ text: "", over: undefined as RuleValue | undefined });
  const { name, about, unit } = wording;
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
          placeholder={rule.may_be_null ? t().noCapShort : undefined}
          value={text}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-unit ${id}-about ${id}-problem`}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <span class="hint" id={`${id}-unit`}>
          {unit?.(Number(value))}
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

function Control(props: Props) {
  const { rule, wording, value, onChange } = props;
  const { name, about, choices } = wording;
  if (rule.kind === "number") return <NumberField {...props} />;
  if (rule.kind === "switch") {
    return <Switch label={name} hint={about} isOn={value === true} onChange={onChange} />;
  }
  return (
    <Choices
      label={name}
      hint={about}
      options={rule.choices}
      value={String(value)}
      wordFor={(choice) => choices?.[choice] ?? choice}
      onChange={onChange}
    />
  );
}

export function RuleField(props: Props) {
  const { standard } = props.rule;
  const isChanged = props.value !== standard;
  return (
    <div class={isChanged ? "rule is-changed" : "rule"}>
      <Control {...props} />
      {isChanged && (
        <p class="rule-mark">{t().changedFrom(describeValue(props.wording, standard))}</p>
      )}
    </div>
  );
}
