import { useState } from "preact/hooks";
import { differencesOf, RuleDifferences } from "../../house-rules";
import { formatChips } from "../../lib/i18n";
import { lobbyTexts, StackField, useStackChoice } from "../../lobby";
import { me, TopUpOffer, useGameTitle, useGuestName } from "../../session";
import { common, Dialog, Form, LanguageSwitch, Switch } from "../../ui";
import type { SeatInfo } from "../../wire";
import { t as changes } from "../changes/texts";
import { t as play } from "../play/texts";
import { t as queue } from "../queue/texts";
import { hasRoom, type TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { TableName } from "./TableName";

export function AutoRebuySwitch(props: { isOn: boolean; onChange: (isOn: boolean) => void }) {
  return <Switch label={t().autoRebuy} hint={t().autoRebuyHint} {...props} />;
}

/** At a full table, it joins the queue. */
export function SitDialog({
  table,
  info,
  position,
  onClose,
}: TableDialogProps & { position?: number }) {
  const guest = useGuestName();
  const [autoRebuy, setAutoRebuy] = useState(false);
  const { stake } = info.settings;
  const stack = useStackChoice(info.buy_in, stake);
  // The player is reading the form, and would not notice that only its numbers have changed.
  const [stakeSeen, setStakeSeen] = useState(stake);
  const hasRisen = stake > stakeSeen;

  async function sit() {
    if (hasRisen) return setStakeSeen(stake);
    await guest.ensure();
    const terms = { chips: stack.chips, auto_rebuy: autoRebuy, stake };
    // `queue` takes a free seat too, and is not refused if somebody else was quicker.
    const isFree = position !== undefined && hasRoom(info);
    const way = isFree ? ({ type: "sit", position } as const) : ({ type: "queue" } as const);
    if (await table.send({ ...way, ...terms })) onClose();
  }

  return (
    <Dialog title={t().join(useGameTitle(info.settings.game))} onClose={onClose}>
      <Form
        label={hasRisen ? changes().accept : hasRoom(info) ? t().sit : queue().join}
        disabled={!hasRisen && !stack.isAffordable}
        onSubmit={sit}
      >
        <TableName info={info} />
        <div class="field-row">
          <p class={hasRisen ? "form-error" : "hint"} role="status">
            {hasRisen
              ? changes().stakeRises(common().chips(stake))
              : play().stake(formatChips(stake))}
          </p>
          {/* A newcomer meets this form first, and it covers the menu. */}
          {!me.value && <LanguageSwitch />}
        </div>
        {differencesOf(info.settings).length > 0 && <RuleDifferences settings={info.settings} />}
        {guest.field}
        <TopUpOffer />
        <StackField label={lobbyTexts().buyIn} stack={stack} />
        <AutoRebuySwitch isOn={autoRebuy} onChange={setAutoRebuy} />
      </Form>
    </Dialog>
  );
}

export function RebuyDialog({ table, info, seat, onClose }: TableDialogProps & { seat: SeatInfo }) {
  const stack = useStackChoice(info.buy_in, info.settings.stake, seat.chips);
  const added = Math.max(stack.chips - seat.chips, 0);
  const label = stack.isInRange ? t().add(common().chips(added)) : t().rebuyTitle;

  async function rebuy() {
    if (await table.send({ type: "rebuy", to: stack.chips })) onClose();
  }

  return (
    <Dialog title={t().rebuyTitle} onClose={onClose}>
      <Form label={label} disabled={!stack.isAffordable} onSubmit={rebuy}>
        <TopUpOffer />
        <StackField label={t().stackAfter} stack={stack} />
      </Form>
    </Dialog>
  );
}
