import { request } from "../net/api";
import type { EventRound, TableGames } from "../wire";

/** How many players or tables a list shows until all are asked for. */
export const SHORT_LIST = 50;

/** How long a page keeps the screen on with no news. It outlasts the longest break. */
export const AWAKE_MINUTES = 35;

export const fetchRound = (id: string, round: number) =>
  request<EventRound>("GET", `events/${id}/rounds/${round}`);

export const fetchGames = (id: string, round: number, table: number) =>
  request<TableGames>("GET", `events/${id}/rounds/${round}/tables/${table}`);
