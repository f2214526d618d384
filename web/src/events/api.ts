import { request } from "../net/api";
import { refreshMyEvents } from "../session/events";
import type { EventRound, TableGames } from "../wire";

/** How many players or tables a list shows until all are asked for. */
export const SHORT_LIST = 50;

export const fetchRound = (id: string, round: number) =>
  request<EventRound>("GET", `events/${id}/rounds/${round}`);

export const fetchGames = (id: string, round: number, table: number) =>
  request<TableGames>("GET", `events/${id}/rounds/${round}/tables/${table}`);

export async function changeEvent(id: string, method: string, path: string, body: object = {}) {
  await request(method, `events/${id}${path}`, body);
  refreshMyEvents();
}
