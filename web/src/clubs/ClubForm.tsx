import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { TitleField } from "../house-rules";
import { timeZoneName, USUAL_TIME_ZONE } from "../lib/dates";
import { Form, TimeZoneField } from "../ui";
import type { NewClub } from "../wire";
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
        <TimeZoneField
          label={t().timeZone}
          hint={t().timeZoneHint}
          value={zone}
          onChange={setZone}
        />
      </Fold>
    </Form>
  );
}
