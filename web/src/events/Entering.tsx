import { links } from "../lib/router";
import { send } from "../net/api";
import { useGuestName } from "../session";
import { Action, Button, Form } from "../ui";
import type { OtherEvent } from "../wire";
import { allowsReturn, changeEvent } from "./api";
import type { EventProps } from "./Followed";
import { hasRoundToCome } from "./status";
import { t } from "./texts";

/** A visitor picks a name in the same step. */
function EntryForm({ event, refresh }: EventProps) {
  const guest = useGuestName();

  async function enter() {
    await guest.ensure();
    await changeEvent({ event, refresh }, "POST", "/entries");
  }

  return (
    <Form label={event.me ? t().comeBack : t().enter} onSubmit={enter}>
      {guest.field}
    </Form>
  );
}

/** An event that the player has forgotten must not keep them out of this one. */
function OtherEventButtons({ other, refresh }: EventProps & { other: OtherEvent }) {
  async function withdraw() {
    await send("DELETE", `events/${other.id}/entries`, {});
    await refresh();
  }

  return (
    <div class="button-row">
      <a class="btn" href={links.event(other.id)}>
        {t().toOther}
      </a>
      <Action
        label={t().leaveOther}
        question={t().leaveOtherTitle(other.name)}
        warning={t().withdrawWarning}
        yes={t().withdraw}
        no={t().notNow}
        act={withdraw}
      />
    </div>
  );
}

/** The one thing that the asker can do next as a player, if there is any. */
export function NextStep(props: EventProps) {
  const { event } = props;
  const { me, my_table } = event;
  if (!me) return event.takes_entries ? <EntryForm {...props} /> : null;
  if (me.status === "withdrawn" && allowsReturn(event)) return <EntryForm {...props} />;
  if (me.busy_in) return <OtherEventButtons {...props} other={me.busy_in} />;
  if (me.status !== "playing" || event.state !== "running") return null;
  if (my_table) {
    return (
      <a class="btn btn-primary btn-large" href={links.table(my_table)}>
        {t().toTable}
      </a>
    );
  }
  if (!hasRoundToCome(event)) return null;
  return (
    <Button
      tone="primary"
      class="btn-large"
      icon={me.is_ready ? "check" : undefined}
      disabled={me.is_ready}
      onClick={() => changeEvent(props, "POST", "/ready")}
    >
      {me.is_ready ? t().isReady : t().ready}
    </Button>
  );
}

/** Before the start nothing is lost by it, so nothing is asked. */
export function WithdrawButton(props: EventProps) {
  const { event } = props;
  const warning = `${t().withdrawWarning} ${allowsReturn(event) ? t().mayReturn : t().noReturn}`;
  return (
    <Action
      tone="quiet"
      label={t().withdraw}
      question={t().withdrawTitle}
      warning={event.state === "open" ? undefined : warning}
      no={t().stay}
      act={() => changeEvent(props, "DELETE", "/entries")}
    />
  );
}
