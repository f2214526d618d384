import type { ComponentChildren } from "preact";
import { boardTexts, Interval, type Step, Timer } from "../../board";
import { formatChips } from "../../lib/i18n";
import { refusalText } from "../../net/refusals";
import { Button, common, Icon } from "../../ui";
import type { SeatInfo, TableInfo } from "../../wire";
import type { TableClient } from "../TableClient";
import { t } from "./texts";

export interface TableActions {
  /** Missing for a viewer whom the host has removed. */
  onSit?: (position?: number) => void;
  onRebuy: () => void;
  onInvite: () => void;
}

interface Props extends TableActions {
  table: TableClient;
  info: TableInfo;
  /** One more button, before the others. */
  children: ComponentChildren;
}

const wantsDealing = (seat: SeatInfo) => seat.presence === "here" && !seat.is_short;

/** What stands in the way of a deal, if too few could be dealt in. */
function describeShortage(seats: readonly SeatInfo[]): string | undefined {
  const willing = seats.filter(wantsDealing);
  const offline = willing.filter((seat) => !seat.bot && !seat.is_online);
  if (willing.length - offline.length >= 2) return undefined;
  const [first, second] = offline;
  if (!first) return t().needPlayers;
  return `${second ? t().othersAreOffline : t().isOffline(first.name)} ${t().needPlayers}`;
}

function nextStep({ table, info, onSit, onRebuy }: Props, isRunning: boolean): Step {
  const me = table.mySeat.value;
  if (!me) {
    if (!onSit) return { prompt: refusalText("removed") };
    const hasRoom = info.seats.filter((seat) => !seat.bot).length < info.settings.seats;
    if (!hasRoom) return { prompt: t().tableFull };
    const prompt = isRunning && info.solo?.is_paused ? t().pausedForPlayer : t().watching;
    return { prompt, label: t().sit, act: () => onSit() };
  }
  if (me.presence !== "here") {
    const label = me.presence === "leaving" ? common().stay : boardTexts().back;
    return { prompt: t().youAre[me.presence], label, act: () => table.send({ type: "back" }) };
  }
  if (me.is_short) {
    const prompt = t().youAreShort(formatChips(info.chips_needed));
    return { prompt, label: t().rebuy, act: onRebuy };
  }
  if (isRunning) return { prompt: t().youJoinNext };
  const shortage = describeShortage(info.seats);
  if (shortage) return { prompt: shortage };
  if (me.is_ready) return { label: boardTexts().ready };
  const label = info.deal ? boardTexts().nextGame : boardTexts().start;
  const after = info.deal?.number ?? 0;
  const prompt = info.solo && info.deal ? t().noHurry : undefined;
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
      {...step}
      prompt={step.prompt ?? (clock ? undefined : t().canStart)}
      timer={clock && <Timer clock={clock} words={boardTexts().dealsIn} />}
    >
      {children}
      <Button tone={step.label ? "quiet" : "gold"} onClick={onInvite}>
        <span>
          {!children && <Icon name="invite" />} {t().invite}
        </span>
      </Button>
    </Interval>
  );
}
