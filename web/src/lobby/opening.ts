import { api } from "../net/api";
import { go, links } from "../router";
import { me } from "../session/session";
import type { NewTable, RoomInfo } from "../wire";

/** Buy-ins offered for a new table, in stakes. The server checks them against its range. */
export const BUY_INS = [100, 200, 500] as const;
export const USUAL_BUY_IN = 200;

/** The room's usual stake, or the highest below it that the wallet is good for. */
export function affordableStake(room: RoomInfo): number {
  const wallet = me.peek()?.chips ?? Infinity;
  const fits = (stake: number) => stake <= room.usual_stake && stake * USUAL_BUY_IN <= wallet;
  return room.stakes.findLast(fits) ?? Math.min(...room.stakes);
}

export async function openTable(table: NewTable): Promise<void> {
  const { id } = await api.createTable(table);
  go(links.table(id));
}
