import { useState } from "preact/hooks";
import { RuleDifferences } from "../../house-rules/RuleDifferences";
import { go, links } from "../../lib/router";
import { me } from "../../session/session";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { StackedDialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { LanguageSwitch } from "../../ui/Page";
import { PreferenceSwitch, PreferenceSwitches } from "../../ui/PreferenceSwitches";
import { isEverybodyMuted } from "../chat/muting";
import { t as chat } from "../chat/texts";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { AutoRebuySwitch } from "./BuyIn";
import { Totals } from "./Totals";

export type MenuItem = "rebuy" | "invite" | "rules" | "settings";

interface Props extends TableDialogProps {
  onOpen: (item: MenuItem) => void;
}

function AboutTable({ info }: Pick<Props, "info">) {
  return (
    <section class="field">
      <div class="field-row">
        <h3 class="field-label">{t().thisTable(info.id)}</h3>
        <p class="hint">{t().spectators(info.spectators)}</p>
      </div>
      <RuleDifferences settings={info.settings} />
    </section>
  );
}

function ThisDevice() {
  return (
    <details class="menu-fold">
      <summary>
        <Icon name="next" />
        {t().preferences}
      </summary>
      <div class="form">
        <PreferenceSwitches />
        <PreferenceSwitch
          label={chat().muteEverybody}
          hint={chat().muteEverybodyHint}
          choice={isEverybodyMuted}
        />
      </div>
    </details>
  );
}

export function MenuDialog({ table, info, onClose, onOpen }: Props) {
  const [isWarning, setWarning] = useState(false);
  const seat = table.mySeat.value;
  const view = table.view.value;
  const isInGame = view?.result === null && view.seat !== null;
  const lastGame = table.lastGame.value;

  async function leave() {
    if (!seat || (await table.send({ type: "leave" }))) go(links.home);
  }

  if (isWarning) {
    return (
      <Confirm
        title={t().leaveTitle}
        warning={t().leaveWarning}
        no={t().stay}
        yes={t().leaveAnyway}
        onYes={leave}
        onClose={onClose}
      />
    );
  }

  const item = (name: MenuItem, label: string) => (
    <Button onClick={() => onOpen(name)}>{label}</Button>
  );

  return (
    <StackedDialog title={t().menu} onClose={onClose}>
      <AboutTable info={info} />
      <div class="menu-items">
        {item("rules", t().rules)}
        {item("invite", t().invite)}
        {info.host === me.value?.id && item("settings", t().settings)}
        {seat && !isInGame && seat.chips < info.buy_in.most && item("rebuy", t().rebuyTitle)}
        {lastGame && (
          <a class="btn" href={links.replay(lastGame)} target="_blank" rel="noopener">
            {t().replay}
          </a>
        )}
      </div>
      <Totals info={info} />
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
      <ThisDevice />
      <div class="menu-items">
        <LanguageSwitch />
        <Button tone="primary" onClick={isInGame ? () => setWarning(true) : leave}>
          {t().leave}
        </Button>
      </div>
    </StackedDialog>
  );
}
