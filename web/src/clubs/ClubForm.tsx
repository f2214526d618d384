import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { TitleField } from "../house-rules/TitleField";
import { Form } from "../ui/Form";
import type { NewClub } from "../wire";
import { timeZoneName, timeZones, USUAL_TIME_ZONE } from "./calendar";
import { Fold } from "./components";
import { t } from "./texts";

interface Props {
  label: string;
  club?: Required<NewClub>;
  onSubmit: (club: NewClub) => Promise<void>;
  children?: ComponentChildren;
}

/** A club's name and time zone, to found it or to change it. */
export function ClubForm({ label, club, onSubmit, children }: Props) {
  const [name, setName] = useState(club?.name ?? "");
  const [zone, setZone] = useState(club?.time_zone ?? USUAL_TIME_ZONE);
  const zones = useMemo(() => timeZones(zone), []);
  return (
    <Form
      label={label}
      disabled={!name.trim()}
      wording={{ bad_settings: t().badClub }}
      onSubmit={() => onSubmit({ name, time_zone: zone })}
    >
      <TitleField label={t().clubName} example={t().nameExample} value={name} onChange={setName} />
      {children}
      <Fold label={`${t().timeZone}: ${timeZoneName(zone)}`}>
        <div class="field">
          <select
            class="input club-select"
            aria-label={t().timeZone}
            value={zone}
            onChange={(event) => setZone(event.currentTarget.value)}
          >
            {zones.map((each) => (
              <option key={each} value={each}>
                {timeZoneName(each)}
              </option>
            ))}
          </select>
          <p class="hint">{t().timeZoneHint}</p>
        </div>
      </Fold>
    </Form>
  );
}
