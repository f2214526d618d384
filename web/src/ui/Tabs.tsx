import type { ComponentChildren } from "preact";

interface Props<Value> {
  label: string;
  options: Value[];
  value: Value;
  wordFor: (value: Value) => ComponentChildren;
  onChange: (value: Value) => void;
}

export function Tabs<Value extends string>(props: Props<Value>) {
  const { label, options, value, wordFor, onChange } = props;
  return (
    <nav class="tabs-bar" aria-label={label}>
      {options.map((each) => (
        <button
          key={each}
          type="button"
          aria-current={each === value || undefined}
          onClick={() => onChange(each)}
        >
          {wordFor(each)}
        </button>
      ))}
    </nav>
  );
}
