import { useState } from "preact/hooks";
import { links } from "../lib/router";
import { useGuestName } from "../session/NameField";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Form } from "../ui/Form";
import { changeEvent } from "./api";
import type { EventProps } from "./Followed";
import { allowsReturn, hasRoundToCome } from "./status";
import { t } from "./texts";
import { useChange } from "./useChange";

/** A visitor picks a name in the same step. */
function EntryForm({ event, refresh }: EventProps) {
  const guest = useGuestName();

  async function enter() {
    await guest.ensure();
    await changeEvent(event.id, "POST", "/entries");
    await refresh();
  }

  return (
    <Form label={event.me ? t().comeBack : t().enter} onSubmit={enter}>
      {guest.field}
    </Form>
  );
}

/** The one thing that the asker can do next as a player, if there is any. */
export function NextStep(props: EventProps) {
  const { event } = props;
  const { me, my_table } = event;
  const { change, isBusy } = useChange(props);
  if (!me) return event.takes_entries ? <EntryForm {...props} /> : null;
  if (me.status === "withdrawn" && allowsReturn(event)) return <EntryForm {...props} />;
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
      disabled={isBusy || me.is_ready}
      onClick={() => change("POST", "/ready")}
    >
      {me.is_ready ? t().isReady : t().ready}
    </Button>
  );
}

/** Before the start nothing is lost by it, so nothing is asked. */
export function WithdrawButton(props: EventProps) {
  const { event } = props;
  const { change, isBusy } = useChange(props);
  const [isAsking, setAsking] = useState(false);

  function withdraw() {
    setAsking(false);
    change("DELETE", "/entries");
  }

  return (
    <>
      <Button
        tone="quiet"
        disabled={isBusy}
        onClick={event.state === "open" ? withdraw : () => setAsking(true)}
      >
        {t().withdraw}
      </Button>
      {isAsking && (
        <Confirm
          title={t().withdrawTitle}
          warning={`${t().withdrawWarning} ${allowsReturn(event) ? t().mayReturn : t().noReturn}`}
          yes={t().withdraw}
          no={t().stay}
          onYes={withdraw}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
