import { type Method, refusalOf, request, send } from "../net/api";
import type { EventRef, EventRound, EventView, NewEvent, TableGames } from "../wire";

/** How many players or tables a list shows until all are asked for. */
export const SHORT_LIST = 50;

/** How long a page keeps the screen on with no news. It outlasts the longest break. */
export const AWAKE_MINUTES = 35;

export const fetchEvent = (id: string, top?: number) =>
  request<EventView>("GET", `events/${id}${top ? `?top=${top}` : ""}`);

export const fetchRound = (id: string, round: number) =>
  request<EventRound>("GET", `events/${id}/rounds/${round}`);

export const fetchGames = (id: string, round: number, table: number) =>
  request<TableGames>("GET", `events/${id}/rounds/${round}/tables/${table}`);

export interface Changing {
  event: EventView;
  /** Reads the event again, and does not fail. */
  refresh: () => unknown;
}

/** It is done once the page shows its effect. */
export async function changeEvent(
  { event, refresh }: Changing,
  method: Method,
  path: string,
  body: object = {},
): Promise<void> {
  await send(method, `events/${event.id}${path}`, body);
  await refresh();
}

/** Somebody who has left or was removed can be back until round 2 is seated. */
export const allowsReturn = ({ state, round }: EventView) =>
  state === "open" || (state === "running" && round === 1);

/** Answers with the id even if the entry fails, since the event's page offers that again. */
export async function createEvent(wanted: NewEvent, isPlaying = false): Promise<string> {
  const { id } = await send<EventRef>("POST", "events", wanted);
  if (isPlaying) await send("POST", `events/${id}/entries`, {}).catch(refusalOf);
  return id;
}
