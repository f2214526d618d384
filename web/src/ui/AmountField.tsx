import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { type AmountFault, readAmount } from "../lib/amounts";
import { defineTexts, formatChips } from "../lib/i18n";
import { useValidity } from "./fields";

/** Whoever types 5.000 passes through 5.0, and is not told off unless they stop there. */
const PAUSE_MS = 900;

const t = defineTexts({
  vi: {
    range: (least: string, most: string) => `Hãy nhập một số nguyên từ ${least} đến ${most}.`,
    negative: "Không nhận số âm.",
    fraction: "Không nhận số lẻ; dấu chấm và dấu phẩy chỉ để tách hàng nghìn.",
    ambiguous: "Viết vậy có thể hiểu theo hai cách, bạn viết đủ các chữ số nhé.",
    unreadable: "Chưa đọc được số này.",
  },
  en: {
    range: (least, most) => `Enter a whole number from ${least} to ${most}.`,
    negative: "It cannot be negative.",
    fraction: "It cannot have a fraction; a dot or a comma only marks the thousands.",
    ambiguous: "That can be read in two ways, so write out all the digits.",
    unreadable: "That cannot be read as a number.",
  },
});

interface Limits {
  least: number;
  most: number;
  mayBeEmpty?: boolean;
}

function problemOf(reading: number | AmountFault, { least, most, mayBeEmpty }: Limits) {
  const range = t().range(formatChips(least), formatChips(most));
  if (typeof reading === "number") return reading >= least && reading <= most ? undefined : range;
  if (reading === "empty") return mayBeEmpty ? undefined : range;
  return `${t()[reading]} ${range}`;
}

interface Props extends Limits {
  /** NaN for none. */
  value: number;
  /** At every key. `amount` is as it was typed, allowed or not, and NaN if it is no number. */
  onChange: (amount: number, isAllowed: boolean) => void;
  /** Why an amount within the limits still cannot be used. */
  conflict?: string;
  /** A field has an `id` for its label, or else an `aria-label`. */
  id?: string;
  "aria-label"?: string;
  "aria-describedby"?: string;
  /** Lays the input out among its neighbours. The reason for a refusal comes after them. */
  children?: (input: VNode) => ComponentChildren;
}

/** The only place where a number is typed. While it refuses one, its form cannot be submitted. */
export function AmountField(props: Props) {
  const { value, onChange, conflict, children = (input) => input } = props;
  const problemId = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [isTyping, setTyping] = useState(false);

  // What was typed stays until the value is changed from elsewhere.
  const last = useRef({ value, sent: value, isReplaced: false }).current;
  if (!Object.is(value, last.value) && !Object.is(value, last.sent)) last.isReplaced = true;
  last.value = value;
  const written = Number.isNaN(value) ? "" : formatChips(value);
  const text = typed === null || last.isReplaced ? written : typed;

  const fault = problemOf(readAmount(text), props);
  const input = useValidity(fault ?? conflict);
  const shown = isTyping ? undefined : (fault ?? conflict);

  useEffect(() => {
    if (!isTyping) return;
    const timer = setTimeout(() => setTyping(false), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isTyping, typed]);

  // A form's sticky button would hide the reason.
  useEffect(() => {
    if (shown && input.current?.matches(":focus"))
      document.getElementById(problemId)?.scrollIntoView({ block: "nearest" });
  }, [shown]);

  function type(next: string) {
    const reading = readAmount(next);
    last.sent = typeof reading === "number" ? reading : Number.NaN;
    last.isReplaced = false;
    setTyped(next);
    setTyping(!shown);
    onChange(last.sent, !problemOf(reading, props));
  }

  function leave() {
    setTyping(false);
    // Written out in full, it shows what 5k was taken for.
    if (!fault) setTyped(null);
  }

  return (
    <>
      {children(
        <input
          ref={input}
          id={props.id}
          class="input amount"
          inputMode="numeric"
          autocomplete="off"
          spellcheck={false}
          placeholder={props.mayBeEmpty ? "–" : undefined}
          value={text}
          aria-label={props["aria-label"]}
          aria-invalid={Boolean(shown)}
          aria-describedby={`${props["aria-describedby"] ?? ""} ${problemId}`.trim()}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => type(currentTarget.value)}
          onInvalid={() => setTyping(false)}
          onBlur={leave}
        />,
      )}
      {shown && (
        <p id={problemId} class="form-error amount-problem" role="alert">
          {shown}
        </p>
      )}
    </>
  );
}
