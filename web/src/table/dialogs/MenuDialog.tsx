import { eventTexts } from "../../events";
import { formatChips } from "../../lib/i18n";
import { isEverybodyMuted } from "../../lib/muting";
import { links } from "../../lib/router";
import {
  Button,
  Icon,
  LanguageSwitch,
  PreferenceSwitch,
  PreferenceSwitches,
  StackedDialog,
  Switch,
} from "../../ui";
import { t as chat } from "../chat/texts";
import { PauseButton } from "../pausing/PauseControls";
import { StandInOffer } from "../pausing/turnTime";
import { t as play } from "../play/texts";
import { SiblingLinks } from "../queue/splits";
import { t as queue } from "../queue/texts";
import { canHost, isInGame, settingsInForce, type TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { AutoRebuySwitch } from "./BuyIn";
import { TableRules } from "./RulesDialog";
import { TableName } from "./TableName";
import { Totals } from "./Totals";

export type MenuItem =
  "rebuy" | "invite" | "rules" | "settings" | "seating" | "reckoning" | "standings" | "organise";

interface Props extends TableDialogProps {
  isOrganiser: boolean;
  onOpen: (item: MenuItem) => void;
  onLeave: () => void;
}

function AboutTable({ table, info }: Pick<Props, "table" | "info">) {
  const stake = play().stake(formatChips(info.settings.stake));
  return (
    <section class="field">
      <TableName info={info} />
      <div class="field-row">
        <h3 class="field-label">
          {info.match
            ? `${eventTexts().table(info.match.number)} · ${stake}`
            : t().thisTable(info.id)}
        </h3>
        <p class="hint">{t().spectators(info.spectators)}</p>
      </div>
      <TableRules table={table} info={info} />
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

export function MenuDialog({ table, info, isOrganiser, onClose, onOpen, onLeave }: Props) {
  // An event's seat has no chips to add to, and cannot sit a game out.
  const seat = info.match ? null : table.mySeat.value;
  const canRebuy = seat && !isInGame(table) && seat.chips < info.buy_in.most;
  const lastGame = table.lastGame.value;

  const item = (name: MenuItem, label: string, hint?: string) => (
    <Button class={hint && "seat-offer"} aria-description={hint} onClick={() => onOpen(name)}>
      {label} {hint && <small aria-hidden="true">{hint}</small>}
    </Button>
  );

  return (
    <StackedDialog title={t().menu} onClose={onClose}>
      <AboutTable table={table} info={info} />
      <div class="menu-items">
        {canHost(table) && (
          <>
            {item("settings", t().settings, t().settingsHint)}
            {item("seating", queue().seating, t().seatingHint)}
          </>
        )}
        <PauseButton table={table} info={info} onClose={onClose} />
        {isOrganiser && item("organise", eventTexts().organise)}
        {item("rules", t().rules)}
        {info.match ? item("standings", eventTexts().standings) : item("invite", t().invite)}
        {!info.match && !canHost(table) && item("seating", queue().people)}
        {canRebuy && item("rebuy", t().rebuyTitle)}
        {info.club && (
          <a class="btn" href={links.club(info.club)}>
            {t().clubPage}
          </a>
        )}
        {lastGame && (
          <a class="btn" href={links.replay(lastGame)} target="_blank" rel="noopener">
            {t().replay}
          </a>
        )}
        {!info.match && item("reckoning", t().reckoning)}
        <SiblingLinks info={info} />
      </div>
      <StandInOffer table={table} info={info} onDone={onClose} />
      <Totals info={info} />
      {seat && (
        <>
          {info.solo && (
            <Switch
              label={t().soloClock}
              hint={t().soloClockHint(settingsInForce(table, info).turn_seconds)}
              isOn={info.solo.has_clock}
              onChange={(isOn) => table.pace.setClock(isOn)}
            />
          )}
          {(!info.solo || seat.presence !== "here") && (
            <Switch
              label={t().sitOut}
              hint={t().sitOutHint}
              isOn={seat.presence !== "here"}
              onChange={(isOn) => table.send({ type: isOn ? "sit_out" : "back" })}
            />
          )}
          <AutoRebuySwitch
            isOn={seat.auto_rebuy}
            onChange={(on) => table.send({ type: "auto_rebuy", on })}
          />
        </>
      )}
      <ThisDevice />
      <div class="menu-items">
        <LanguageSwitch />
        <Button tone="primary" onClick={onLeave}>
          {t().leave}
        </Button>
      </div>
    </StackedDialog>
  );
}
