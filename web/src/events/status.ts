/** Where an event stands, and what comes next for the one who asks. */

import { listOf } from "../game-kit";
import { formatDate, formatTime } from "../lib/dates";
import { nameOf } from "../session";
import type { EventView, EventWait } from "../wire";
import { isUnfinished } from "./myEvents";
import { t } from "./statusTexts";

export const MIN_PLAYERS = 2;
const MOST_NAMED = 8;

export const hasRoundToCome = ({ round, settings, is_ending }: EventView) =>
  round < settings.rounds && !is_ending;

/** Until then the asker has something to withdraw from. */
export const hasGamesLeft = (event: EventView) =>
  isUnfinished(event) &&
  event.me?.status === "playing" &&
  (!!event.my_table || hasRoundToCome(event));

export const hasResult = ({ state, placed }: EventView) => state === "over" && placed > 0;

export const mayPlayAgain = (event: Pick<EventView, "state" | "settings" | "me">) =>
  event.settings.is_match && !isUnfinished(event) && !!event.me && event.me.status !== "removed";

export function headlineOf(event: EventView): string {
  const { state, round, settings, me } = event;
  if (state === "cancelled") return t().cancelled(settings.is_match);
  if (state === "over") return t().over(settings.is_match);
  if (state === "open") {
    return settings.is_match
      ? t().seatsTaken(event.players, settings.seats)
      : t().open(event.players);
  }
  if (event.wait) return t().waiting;
  if (event.is_break) {
    return (event.is_paused ? t().pausedAfter : t().breakAfter)(round, settings.rounds);
  }
  const games = settings.games_per_round;
  const played = me?.table && event.my_table ? me.table.played : games - event.games_left;
  return [
    event.is_paused && t().paused,
    !settings.is_match && t().round(round, settings.rounds),
    t().game(Math.min(played + 1, games), games),
  ]
    .filter(Boolean)
    .join(" · ");
}

function beforeStart(event: EventView, isOrganiser: boolean): string {
  const { settings, players, seconds_left } = event;
  const { starts_at, is_match, seats } = settings;
  if (starts_at !== null && seconds_left !== null) {
    return t().startsAt(formatTime(starts_at), formatDate(starts_at));
  }
  if (is_match && players < seats) return t().seatsLeft(seats - players);
  if (starts_at !== null) return t().missedStart;
  if (!isOrganiser) return t().organiserStarts;
  return players < MIN_PLAYERS ? t().inviteFirst : t().startWhenAllIn;
}

function someOf(names: string[], count: number): string {
  const more = count - names.length;
  return listOf(more ? [...names, t().others(more)] : names);
}

const duringWait = ({ count, names }: EventWait) =>
  count ? t().notBack(someOf(names, count)) : t().goesOn;

/** Who cannot be seated, and what follows from that. */
export function busyOf({ busy, is_held }: EventView, { isHeld = is_held } = {}): string {
  if (busy.length === 0) return "";
  const names = someOf(busy.slice(0, MOST_NAMED).map(nameOf), busy.length);
  return `${t().busy(names)} ${isHeld ? t().startsWhenFree : t().sitOut}`;
}

function duringPlay(event: EventView): string {
  if (event.wait) return duringWait(event.wait);
  if (event.is_paused && !event.is_ending) return t().organiserResumes;
  if (event.is_break) return t().nextRoundSoon(event.round + 1, event.awaited);
  if (event.is_ending) return t().ending;
  if (event.my_table) return t().yourTableWaits;
  if (event.settings.is_match) return t().matchGoesOn;
  const waiting = t().waitingFor(event.tables_in_play, event.games_left);
  return `${waiting} ${hasRoundToCome(event) ? t().thenRound(event.round + 1) : t().thenResult}`;
}

/** What everybody is waiting for. */
export function outlookOf(event: EventView, isOrganiser = false): string {
  if (event.is_held) return busyOf(event) || t().awaitsBusy;
  const needsOrganiser = event.is_paused || (event.state === "open" && event.seconds_left === null);
  const isStuck = needsOrganiser && !event.settings.is_match && event.organisers.length === 0;
  if (isStuck && !isOrganiser) return t().noOrganiser;
  if (event.state === "open") return beforeStart(event, isOrganiser);
  if (event.state === "running") return duringPlay(event);
  if (event.state === "cancelled") return t().noResult;
  return hasResult(event) ? "" : t().nothingPlayed;
}

/** The asker's own part, where their place does not say it all. */
export function ownPartOf(event: EventView): string {
  const { me, state } = event;
  if (state === "cancelled") return "";
  if (me?.status === "removed") return t().removed;
  if (me?.status === "withdrawn") return t().withdrawn;
  if (me?.standing?.mark === "absent") return t().absent;
  if (me?.busy_in) return t().youAreBusy(me.busy_in.name);
  if (state === "over") return "";
  if (!me) return event.takes_entries ? (state === "open" ? "" : t().mayEnterLate) : t().closed;
  if (state === "open") return t().entered;
  if (event.my_table) return "";
  if (!me.table && event.round === 1) return hasRoundToCome(event) ? t().enteredLate : "";
  return hasRoundToCome(event) ? t().stayHere : "";
}
