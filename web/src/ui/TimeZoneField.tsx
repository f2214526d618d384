import { useMemo } from "preact/hooks";
import { timeZoneName, timeZones } from "../lib/dates";

interface Props {
  label: string;
  hint: string;
  value: string;
  onChange: (zone: string) => void;
}

export function TimeZoneField({ label, hint, value, onChange }: Props) {
  const zones = useMemo(() => timeZones(value), []);
  return (
    <div class="field">
      <select
        class="input select"
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {zones.map((each) => (
          <option key={each} value={each}>
            {timeZoneName(each)}
          </option>
        ))}
      </select>
      <p class="hint">{hint}</p>
    </div>
  );
}
