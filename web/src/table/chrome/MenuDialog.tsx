import { useState } from "preact/hooks";
import { go, links } from "../../router";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/Page";
import { AutoRebuySwitch } from "./BuyIn";
import type { TableDialogProps } from "./props";
import { t } from "./texts";

export function MenuDialog({
  table,
  info,
  onClose,
  onRebuy,
}: TableDialogProps & { onRebuy: () => void }) {
  const [isWarning, setWarning] = useState(false);
  const seat = table.mySeat.value;
  const view = table.view.value;
  const isInGame = view?.result === null && view.seat !== null;

  async function leave() {
    if (!seat || (await table.send({ type: "leave" }))) go(links.home);
  }

  if (isWarning) {
    return (
      <Dialog key="warning" title={t().leaveTitle} onClose={onClose}>
        <div class="form">
          <p>{t().leaveWarning}</p>
          <div class="button-row">
            <button type="button" class="btn btn-large" onClick={onClose}>
              {t().stay}
            </button>
            <button type="button" class="btn btn-primary btn-large" onClick={leave}>
              {t().leaveAnyway}
            </button>
          </div>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog title={t().menu} onClose={onClose}>
      <div class="form">
        {seat && (
          <>
            <Switch
              label={t().sitOut}
              hint={t().sitOutHint}
              isOn={seat.presence !== "here"}
              onChange={(isOn) => table.send({ type: isOn ? "sit_out" : "back" })}
            />
            <AutoRebuySwitch
              isOn={seat.auto_rebuy}
              onChange={(on) => table.send({ type: "auto_rebuy", on })}
            />
          </>
        )}
        <div class="button-row">
          {seat && !isInGame && seat.chips < info.buy_in.most && (
            <button type="button" class="btn" onClick={onRebuy}>
              <Icon name="coin" />
              {t().rebuyTitle}
            </button>
          )}
          <LanguageSwitch />
        </div>
        <button
          type="button"
          class="btn btn-primary"
          onClick={isInGame ? () => setWarning(true) : leave}
        >
          <Icon name="leave" />
          {t().leave}
        </button>
      </div>
    </Dialog>
  );
}
