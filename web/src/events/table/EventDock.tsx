import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardTexts, DealTimer, Interval, type Step, Timer } from "../../board";
import { listOf } from "../../game-kit";
import { links, replacePage } from "../../lib/router";
import { send } from "../../net/api";
import type { TableConnection } from "../../net/TableConnection";
import { Button } from "../../ui";
import type { SeatInfo, TableInfo } from "../../wire";
import { describeNext, isOver, type TableEvent } from "./tableEvent";
import { t } from "./texts";

/** Long enough to read the last result, and well within the time that the next table waits. */
const LAST_RESULT_MS = 12_000;

interface Props {
  table: TableConnection;
  info: TableInfo;
  /** The viewer's own. */
  seat: SeatInfo | null;
  event: TableEvent;
  onStandings: () => void;
  /** One more button, before the others. */
  children: ComponentChildren;
}

/** After the table's last game. */
function Onward({ table, event: { match, value }, children }: Props) {
  const msTotal = table.view.value?.result ? LAST_RESULT_MS : 0;
  const [endsAt] = useState(performance.now() + msTotal);
  const goOn = () => replacePage(links.event(match.event));
  useEffect(() => {
    const timer = setTimeout(goOn, msTotal);
    return () => clearTimeout(timer);
  }, [msTotal]);
  return (
    <Interval
      prompt={describeNext(match, value?.is_ending || value?.state === "over")}
      timer={<Timer clock={{ endsAt, msTotal }} words={t().goesOnIn} />}
      label={t().goOn}
      shortcut="N"
      act={goOn}
    >
      {children}
    </Interval>
  );
}

function describeWait({ info, event: { match, value } }: Props): string {
  if (match.is_paused) return t().isPaused;
  const late = info.seats.filter((seat) => !seat.is_online && seat.presence === "here");
  if (info.deal || late.length === 0) return describeNext(match, value?.is_ending);
  return t().awaiting(listOf(late.map(({ name }) => name)));
}

function nextStep(props: Props, isRunning: boolean): Step {
  const { table, info, seat: me, event } = props;
  const isPaused = event.match.is_paused && !isRunning;
  if (isPaused && event.value?.authority) {
    const resume = () => send("POST", `events/${event.match.event}/resume`, {});
    return { prompt: t().isPaused, label: t().resume, act: resume };
  }
  if (!me) return { prompt: isRunning ? t().watching : describeWait(props) };
  if (me.presence === "leaving") return { prompt: me.is_removed ? t().removed : t().withdrawn };
  if (me.presence !== "here") {
    const prompt = isPaused ? t().isPaused : t().away;
    return { prompt, label: boardTexts().back, act: () => table.send({ type: "back" }) };
  }
  const prompt = describeWait(props);
  if (isPaused || isRunning) return { prompt };
  if (me.is_ready) return { prompt, label: boardTexts().ready };
  const label = info.deal ? boardTexts().nextGame : boardTexts().start;
  return { prompt, label, shortcut: "N", act: () => table.send({ type: "ready" }) };
}

/** The dock at an event's table, of somebody who has no cards to play. */
export function EventDock(props: Props) {
  const { table, seat, event, onStandings, children } = props;
  if (isOver(event.match)) return <Onward {...props} />;
  const isRunning = table.view.value?.result === null;
  const clock = isRunning ? null : table.clock.value;
  const isOnlooker = (seat?.presence ?? "leaving") === "leaving";
  return (
    <Interval
      {...nextStep(props, isRunning)}
      timer={clock && <DealTimer clock={clock} seats={props.info.seats} seat={seat} />}
    >
      {children}
      <Button tone="quiet" aria-haspopup="dialog" onClick={onStandings}>
        {t().standings}
      </Button>
      {isOnlooker && (
        <a class="btn btn-gold" href={links.event(event.match.event)}>
          {t().eventPage}
        </a>
      )}
    </Interval>
  );
}
