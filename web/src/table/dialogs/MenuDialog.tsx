import type { ComponentChildren } from "preact";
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
import type { SeatInfo } from "../../wire";
import { t as chat } from "../chat/texts";
import { FairMark, isGreen } from "../fairness/FairMark";
import { PauseButton } from "../pausing/PauseControls";
import { StandInOffer } from "../pausing/turnTime";
import { t as play } from "../play/texts";
import { SiblingLinks } from "../queue/splits";
import { t as queue } from "../queue/texts";
import { t as results } from "../results/texts";
import {
  canHost,
  isInGame,
  settingsInForce,
  type TableDialogProps,
  type TableProps,
} from "../TableClient";
import { t } from "../texts";
import { AutoRebuySwitch } from "./BuyIn";
import { rulesKey, TableRules } from "./RulesDialog";
import { TableName } from "./TableName";
import { Totals } from "./Totals";

export type MenuItem =
  | "last"
  | "rebuy"
  | "invite"
  | "rules"
  | "settings"
  | "seating"
  | "reckoning"
  | "standings"
  | "organise";

interface Props extends TableDialogProps {
  isOrganiser: boolean;
  hasLastGame: boolean;
  onOpen: (item: MenuItem) => void;
  onLeave: () => void;
}

/** The language is at the top, where somebody who cannot read the rest finds it. */
function AboutTable({ table, info }: TableProps) {
  const stake = play().stake(formatChips(info.settings.stake));
  const hasHouseRules = [settingsInForce(table, info), info.settings].some(rulesKey);
  return (
    <section class="field">
      <TableName info={info} />
      <div class="field-row">
        <div>
          <h3 class="field-label">
            {info.match
              ? `${eventTexts().table(info.match.number)} · ${stake}`
              : t().thisTable(info.id)}
          </h3>
          {info.spectators > 0 && <p class="hint">{t().spectators(info.spectators)}</p>}
        </div>
        <LanguageSwitch />
      </div>
      {hasHouseRules && <TableRules table={table} info={info} />}
    </section>
  );
}

function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="menu-fold">
      <summary>
        <Icon name="next" />
        {title}
      </summary>
      <div class="form">{children}</div>
    </details>
  );
}

function SeatSwitches({ table, info, seat }: TableProps & { seat: SeatInfo }) {
  return (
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
  );
}

/** From the top: what anybody may want, the host's controls, the viewer's seat, and the way out. */
export function MenuDialog(props: Props) {
  const { table, info, isOrganiser, hasLastGame, onClose, onOpen, onLeave } = props;
  // An event's seat has no chips to add to, and cannot sit a game out.
  const seat = info.match ? null : table.mySeat.value;
  const canRebuy = seat && !isInGame(table) && seat.chips < info.buy_in.most;
  const checked = table.deals.result.value;

  const item = (name: MenuItem, label: string, hint?: string) => (
    <Button class={hint && "seat-offer"} aria-description={hint} onClick={() => onOpen(name)}>
      {label} {hint && <small aria-hidden="true">{hint}</small>}
    </Button>
  );

  return (
    <StackedDialog title={t().menu} onClose={onClose}>
      <AboutTable table={table} info={info} />
      <div class="menu-items">
        {hasLastGame && item("last", results().lastGame)}
        {item("rules", t().rules)}
        {info.match ? item("standings", eventTexts().standings) : item("invite", t().invite)}
        {!info.match && item("reckoning", t().reckoning)}
        {canHost(table) && (
          <>
            {item("settings", t().settings, t().settingsHint)}
            {item("seating", queue().seating, t().seatingHint)}
          </>
        )}
        {isOrganiser && item("organise", eventTexts().organise)}
        {!info.match && !canHost(table) && item("seating", queue().people)}
        <PauseButton table={table} info={info} onClose={onClose} />
        {canRebuy && item("rebuy", t().rebuyTitle)}
        {info.club && (
          <a class="btn" href={links.club(info.club)}>
            {t().clubPage}
          </a>
        )}
        <SiblingLinks info={info} />
      </div>
      {seat && <SeatSwitches table={table} info={info} seat={seat} />}
      <StandInOffer table={table} info={info} onDone={onClose} />
      <div>
        {info.totals.length > 0 && (
          <Fold title={info.match ? eventTexts().thisRound : t().totals}>
            <Totals info={info} />
          </Fold>
        )}
        <Fold title={t().preferences}>
          <PreferenceSwitches />
          <PreferenceSwitch
            label={chat().muteEverybody}
            hint={chat().muteEverybodyHint}
            choice={isEverybodyMuted}
          />
        </Fold>
      </div>
      <div class="menu-items">
        {checked && isGreen(checked) && <FairMark result={checked} />}
        <Button tone="primary" onClick={onLeave}>
          {t().leave}
        </Button>
      </div>
    </StackedDialog>
  );
}
