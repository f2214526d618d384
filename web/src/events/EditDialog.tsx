import { request } from "../net/api";
import { useRequest } from "../net/useRequest";
import { Dialog } from "../ui/Dialog";
import type { Club, EventTerms } from "../wire";
import { changeEvent } from "./api";
import { EventForm } from "./EventForm";
import type { EventProps } from "./Followed";
import { t as form } from "./formTexts";
import { t } from "./organiserTexts";

export function EditDialog({ event, refresh, onClose }: EventProps & { onClose: () => void }) {
  const { id, settings, club, seconds_left, players } = event;
  const sets = useRequest(async () => club && request<Club>("GET", `clubs/${club.id}`));

  async function submit(terms: EventTerms) {
    await changeEvent(id, "PUT", "", terms);
    await refresh();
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
