import { request } from "../net/api";
import { useRequest } from "../net/useRequest";
import { changeEvent } from "../organiser/api";
import { t } from "../organiser/texts";
import { Dialog } from "../ui/Dialog";
import type { Club, EventTerms } from "../wire";
import { EventForm } from "./EventForm";
import type { EventProps } from "./Followed";
import { t as form } from "./formTexts";

export function EditDialog({ event, refresh, onClose }: EventProps & { onClose: () => void }) {
  const { settings, club, seconds_left, players } = event;
  const sets = useRequest(async () => club && request<Club>("GET", `clubs/${club.id}`));

  async function submit(terms: EventTerms) {
    await changeEvent({ event, refresh }, "PUT", "", terms);
    onClose();
  }

  return (
    <Dialog title={t().edit} onClose={onClose}>
      <EventForm
        // A starting time that has passed no longer holds.
        first={seconds_left === null ? { ...settings, starts_at: null } : settings}
        label={form().save}
        clubSets={sets.value?.rule_sets}
        players={players}
        onSubmit={submit}
      />
    </Dialog>
  );
}
