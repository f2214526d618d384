import { useState } from "preact/hooks";
import { changeEvent } from "../organiser/api";
import Controls from "../organiser/Controls";
import { t } from "../organiser/texts";
import { Action } from "../ui/Action";
import { Button } from "../ui/Button";
import { EditDialog } from "./EditDialog";
import type { EventProps } from "./Followed";
import { busyOf, MIN_PLAYERS } from "./status";
import { TelevisionLink } from "./TelevisionLink";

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
