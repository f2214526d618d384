import { useMemo } from "preact/hooks";
import { timeZoneName, USUAL_TIME_ZONE } from "../lib/dates";

/** Chrome still calls Vietnam's time by this name. */
const OLDER_NAME = "Asia/Saigon";

/** Vietnam's comes first, then this device's and the chosen one, then every other. */
export function timeZones(chosen: string): string[] {
  const here = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([USUAL_TIME_ZONE, here, chosen, ...Intl.supportedValuesOf("timeZone")]);
  return [...zones].filter((zone) => zone !== OLDER_NAME || zone === chosen);
}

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
