import { useEffect, useId, useState } from "preact/hooks";
import { differencesOf, RuleDifferences } from "../../house-rules/RuleDifferences";
import { formatChips } from "../../lib/i18n";
import { t as lobby } from "../../lobby/texts";
import { useGuestName } from "../../session/NameField";
import { useGameTitle } from "../../session/room";
import { me, refreshMe } from "../../session/session";
import { TopUpOffer } from "../../session/TopUpOffer";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Switch } from "../../ui/fields";
import { t as common } from "../../ui/texts";
import type { SeatInfo, TableInfo } from "../../wire";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";

/** A stack within the table's range and the wallet's means, above the `held` chips. */
function useStackChoice({ buy_in, settings }: TableInfo, held: number) {
  const [wanted, choose] = useState<number | null>(null);
  useEffect(() => {
    refreshMe();
  }, []);
  const step = settings.stake;
  const least = Math.max(buy_in.least, Math.min((Math.floor(held / step) + 1) * step, buy_in.most));
  const most = Math.min(buy_in.most, held + (me.value?.chips ?? Infinity));
  const chips = Math.max(least, Math.min(wanted ?? buy_in.usual, most));
  return {
    least,
    most,
    step,
    chips,
    choose,
    isChosen: wanted !== null,
    isAffordable: least <= most,
  };
}

function StackField({ label, stack }: { label: string; stack: ReturnType<typeof useStackChoice> }) {
  const id = useId();
  const wallet = me.value && lobby().wallet(common().chips(me.value.chips));
  if (!stack.isAffordable) {
    return (
      <p class="form-error">
        {wallet} {t().cannotAfford(common().chips(stack.least))}
      </p>
    );
  }
  return (
    <div>
      <div class="field-row">
        <label class="field-label" for={id}>
          {label}
        </label>
        <strong class="buy-in-amount">{common().chips(stack.chips)}</strong>
      </div>
      <input
        id={id}
        class="slider"
        type="range"
        min={stack.least}
        max={stack.most}
        step={stack.step}
        value={stack.chips}
        onInput={(event) => stack.choose(event.currentTarget.valueAsNumber)}
      />
      <p class="field-row hint">
        <span>{formatChips(stack.least)}</span>
        <span>{wallet}</span>
        <span>{formatChips(stack.most)}</span>
      </p>
    </div>
  );
}

export function AutoRebuySwitch(props: { isOn: boolean; onChange: (isOn: boolean) => void }) {
  return <Switch label={t().autoRebuy} hint={t().autoRebuyHint} {...props} />;
}

export function SitDialog({
  table,
  info,
  position,
  onClose,
}: TableDialogProps & { position?: number }) {
  const guest = useGuestName();
  const [autoRebuy, setAutoRebuy] = useState(false);
  const stack = useStackChoice(info, 0);

  async function sit() {
    await guest.ensure();
    // A newcomer's wallet is unknown here; left to itself, the server fits the buy-in to it.
    const chips = stack.isChosen ? stack.chips : null;
    await table.send({ type: "sit", position, chips, auto_rebuy: autoRebuy });
  }

  return (
    <Dialog title={t().join(useGameTitle(info.settings.game))} onClose={onClose}>
      <Form label={t().sit} disabled={!stack.isAffordable} onSubmit={sit}>
        {differencesOf(info.settings).length > 0 && <RuleDifferences settings={info.settings} />}
        {guest.field}
        <TopUpOffer />
        <StackField label={lobby().buyIn} stack={stack} />
        <AutoRebuySwitch isOn={autoRebuy} onChange={setAutoRebuy} />
      </Form>
    </Dialog>
  );
}

export function RebuyDialog({ table, info, seat, onClose }: TableDialogProps & { seat: SeatInfo }) {
  const stack = useStackChoice(info, seat.chips);
  const added = Math.max(stack.chips - seat.chips, 0);

  async function rebuy() {
    if (await table.send({ type: "rebuy", to: stack.chips })) onClose();
  }

  return (
    <Dialog title={t().rebuyTitle} onClose={onClose}>
      <Form label={t().add(common().chips(added))} disabled={!stack.isAffordable} onSubmit={rebuy}>
        <TopUpOffer />
        <StackField label={t().stackAfter} stack={stack} />
      </Form>
    </Dialog>
  );
}
