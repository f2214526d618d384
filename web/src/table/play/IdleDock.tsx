import type { ComponentChildren } from "preact";
import { boardTexts, DealTimer, Interval, type Step } from "../../board";
import { formatChips } from "../../lib/i18n";
import { go, links } from "../../lib/router";
import { refusalText } from "../../net/refusals";
import { Button, common, Icon } from "../../ui";
import type { SeatInfo, TableInfo } from "../../wire";
import { consentStep, stakeToAccept } from "../changes/consent";
import { t as changes } from "../changes/texts";
import { t as pausing } from "../pausing/texts";
import { movedTo } from "../queue/splits";
import { joiningStep, queuedStep } from "../queue/steps";
import { t as queue } from "../queue/texts";
import { nextSettings, type TableProps } from "../TableClient";
import { t } from "./texts";
import { wantsCompany } from "./wantsCompany";

export interface TableActions {
  /** Missing for a viewer whom the host has removed. */
  onSit?: (position?: number) => void;
  onRebuy: () => void;
  onInvite: () => void;
}

interface Props extends TableActions, TableProps {
  /** One more button, before the others. */
  children: ComponentChildren;
}

const wantsDealing = (seat: SeatInfo) => seat.presence === "here" && !seat.is_short;

/** What stands in the way of a deal, if too few could be dealt in. */
function describeShortage(info: TableInfo): string | undefined {
  const willing = info.seats.filter(wantsDealing);
  const offline = willing.filter((seat) => !seat.bot && !seat.is_online);
  const present = willing.filter((seat) => !offline.includes(seat));
  if (present.filter((seat) => !stakeToAccept(info, seat)).length >= 2) return undefined;
  if (info.seats.some((seat) => stakeToAccept(info, seat))) return changes().undecided;
  const [first, second] = offline;
  if (!first) return t().needPlayers;
  return `${second ? t().othersAreOffline : t().isOffline(first.name)} ${t().needPlayers}`;
}

function seatlessStep(props: Props, isRunning: boolean): Step {
  const { table, info, onSit } = props;
  if (!onSit) return { prompt: refusalText("removed") };
  const askFirst = () => onSit();
  const entry = table.myEntry.value;
  if (entry) return queuedStep(props, entry, askFirst);
  const code = movedTo(info);
  if (code) {
    const act = () => go(links.table(code));
    const other = { label: queue().playHere, act: askFirst };
    return { prompt: queue().hasOtherTable, label: queue().toOwnTable, act, other };
  }
  const step = joiningStep(props, askFirst);
  return isRunning && info.solo?.is_paused ? { ...step, prompt: t().pausedForPlayer } : step;
}

function nextStep(props: Props, isRunning: boolean): Step {
  const { table, info, onRebuy } = props;
  const me = table.mySeat.value;
  if (!me) return seatlessStep(props, isRunning);
  const comeBack = () => table.send({ type: "back" });
  if (me.has_stand_in) {
    return { prompt: pausing().standsInForYou, label: pausing().takeBack, act: comeBack };
  }
  const consent = consentStep(props, me);
  if (consent) return consent;
  if (me.presence !== "here") {
    const label = me.presence === "leaving" ? common().stay : boardTexts().back;
    return { prompt: t().youAre[me.presence], label, act: comeBack };
  }
  if (me.is_short) {
    const prompt = t().youAreShort(formatChips(info.chips_needed));
    return { prompt, label: t().rebuy, act: onRebuy };
  }
  if (isRunning) return { prompt: t().youJoinNext };
  if (info.pause) return { prompt: pausing().paused };
  const shortage = describeShortage(info);
  if (shortage) return { prompt: shortage };
  const held = info.is_adjusting ? changes().adjusting : undefined;
  if (me.is_ready) return { prompt: held, label: boardTexts().ready };
  const label = info.deal ? boardTexts().nextGame : boardTexts().start;
  const after = info.deal?.number ?? 0;
  const prompt = held ?? (info.solo && info.deal ? t().noHurry : undefined);
  return { prompt, label, shortcut: "N", act: () => table.send({ type: "ready", after }) };
}

/** The dock of somebody who has no cards to play: between games, watching, waiting or away. */
export function IdleDock(props: Props) {
  const { table, onInvite, children } = props;
  const isRunning = table.view.value?.result === null;
  const clock = isRunning ? null : table.clock.value;
  const step = nextStep(props, isRunning);
  return (
    <Interval
      // A tap here may accept a stake, so new terms make new buttons, which ignore an early tap.
      key={`${props.info.settings.stake} ${nextSettings(props.info).stake}`}
      {...step}
      prompt={step.prompt ?? (clock ? undefined : t().canStart)}
      timer={
        clock && <DealTimer clock={clock} seats={props.info.seats} seat={table.mySeat.value} />
      }
    >
      {children}
      {!step.other && wantsCompany(props.info) && (
        <Button tone={step.label || props.info.pause ? "quiet" : "gold"} onClick={onInvite}>
          <span>
            {!children && <Icon name="invite" />} {t().invite}
          </span>
        </Button>
      )}
    </Interval>
  );
}
