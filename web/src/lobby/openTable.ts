import { go, links } from "../lib/router";
import { request } from "../net/api";
import { me } from "../session/session";
import type { GameInfo, NewTable, QuickPlay, RoomInfo, TableRef } from "../wire";

/** Buy-ins offered for a new table, in stakes. The server checks them against its range. */
export const BUY_INS = [100, 200, 500] as const;
export const USUAL_BUY_IN = 200;

export const firstGame = (room: RoomInfo) => room.games[0] as GameInfo;

/** The room's usual stake, or the highest below it that the wallet is good for. */
export function affordableStake(room: RoomInfo): number {
  const wallet = me.peek()?.chips ?? Infinity;
  const fits = (stake: number) => stake <= room.usual_stake && stake * USUAL_BUY_IN <= wallet;
  return room.stakes.findLast(fits) ?? Math.min(...room.stakes);
}

const enter = ({ id }: TableRef) => go(links.table(id));

export const openTable = (table: NewTable) =>
  request<TableRef>("POST", "tables", table).then(enter);

export const playQuickly = (wanted: QuickPlay) =>
  request<TableRef>("POST", "quick-play", wanted).then(enter);

export const visitTable = (code: string) => request<TableRef>("GET", `tables/${code}`).then(enter);
