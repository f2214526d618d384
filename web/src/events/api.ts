import { refusalOf, request } from "../net/api";
import { refreshMyEvents } from "../session/events";
import type { EventRef, EventRound, EventView, NewEvent, TableGames } from "../wire";

/** How many players or tables a list shows until all are asked for. */
export const SHORT_LIST = 50;

export const fetchEvent = (id: string, top?: number) =>
  request<EventView>("GET", `events/${id}${top ? `?top=${top}` : ""}`);

export const fetchRound = (id: string, round: number) =>
  request<EventRound>("GET", `events/${id}/rounds/${round}`);

export const fetchGames = (id: string, round: number, table: number) =>
  request<TableGames>("GET", `events/${id}/rounds/${round}/tables/${table}`);

export async function changeEvent(id: string, method: string, path: string, body: object = {}) {
  await request(method, `events/${id}${path}`, body);
  refreshMyEvents();
}

/** Answers with the id even if the entry fails, since the event's page offers that again. */
export async function createEvent(wanted: NewEvent, isPlaying = false): Promise<string> {
  const { id } = await request<EventRef>("POST", "events", wanted);
  if (isPlaying) await request("POST", `events/${id}/entries`, {}).catch(refusalOf);
  refreshMyEvents();
  return id;
}
