import { useState } from "preact/hooks";
import { links, replacePage } from "../../lib/router";
import { send } from "../../net/api";
import type { TableConnection } from "../../net/TableConnection";
import { Button, common, Dialog, Form, StackedDialog } from "../../ui";
import { t } from "./texts";

interface Props {
  table: TableConnection;
  event: string;
  /** Goes wherever the player was going. */
  proceed: () => void;
  onClose: () => void;
}

/** An event's seat cannot be given up: its player goes away for a while, or withdraws. */
export function LeaveEventDialog({ table, event, proceed, onClose }: Props) {
  const [isWithdrawing, setWithdrawing] = useState(false);

  // It only spares the others a wait, so there is a way out even with no answer.
  function leave() {
    table.send({ type: "leave" });
    proceed();
  }

  async function withdraw() {
    await send("DELETE", `events/${event}/entries`);
    replacePage(links.event(event));
  }

  if (isWithdrawing) {
    return (
      <Dialog title={t().withdrawTitle} onClose={onClose}>
        <Form label={t().withdraw} onSubmit={withdraw}>
          <p>{t().withdrawWarning}</p>
          <Button class="btn-large" onClick={onClose}>
            {common().stay}
          </Button>
        </Form>
      </Dialog>
    );
  }
  return (
    <StackedDialog title={t().leaveTitle} onClose={onClose}>
      <p>{t().leaveWarning}</p>
      <div class="button-row">
        <Button class="btn-large" onClick={onClose}>
          {common().stay}
        </Button>
        <Button tone="primary" class="btn-large" onClick={leave}>
          {t().leaveForNow}
        </Button>
      </div>
      <Button tone="quiet" onClick={() => setWithdrawing(true)}>
        {t().withdraw}
      </Button>
    </StackedDialog>
  );
}
