import { useState } from "preact/hooks";
import { request } from "../../net/api";
import { useRequest } from "../../net/useRequest";
import { Action, Button, common, Dialog } from "../../ui";
import type { Club, EventTerms } from "../../wire";
import { changeEvent } from "../api";
import type { EventProps } from "../Followed";
import { EventForm } from "../form/EventForm";
import { busyOf, MIN_PLAYERS } from "../status";
import { TelevisionLink } from "../TelevisionLink";
import Controls from "./Controls";
import { t } from "./texts";

function EditDialog({ event, refresh, onClose }: EventProps & { onClose: () => void }) {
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
        label={common().save}
        clubSets={sets.value?.rule_sets}
        players={players}
        onSubmit={submit}
      />
    </Dialog>
  );
}

export function StartButton(props: EventProps) {
  const { players, busy, settings } = props.event;
  const free = players - busy.length;
  const late = settings.rounds > 1 ? t().lateEntries : t().noLateEntries;
  return (
    <Action
      tone="primary"
      class="btn-large"
      icon="play"
      label={t().start}
      disabled={free < MIN_PLAYERS}
      question={t().startTitle(free)}
      warning={[busyOf(props.event, { isHeld: false }), t().startWarning, late].join(" ").trim()}
      no={t().notNow}
      act={() => changeEvent(props, "POST", "/start")}
    />
  );
}

export function OrganiserTools(props: EventProps) {
  const { id, state, settings } = props.event;
  const [isEditing, setEditing] = useState(false);
  return (
    <section class="event-card paper">
      <h2>{settings.is_match ? t().matchTools : t().tools}</h2>
      <Controls {...props}>
        {state === "open" && (
          <Button icon="edit" onClick={() => setEditing(true)}>
            {t().edit}
          </Button>
        )}
        <TelevisionLink id={id} />
      </Controls>
      {isEditing && <EditDialog {...props} onClose={() => setEditing(false)} />}
    </section>
  );
}
