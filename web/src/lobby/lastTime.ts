/** The last table, for a page that opens it again with no form. */

import { allowedRules, fetchBook, type Setup, STANDARD } from "../house-rules";
import { request } from "../net/api";
import { useRequest } from "../net/useRequest";
import { useRoom } from "../session";
import type { ClubRef, History, RoomInfo } from "../wire";
import { accessFor, usualAudience } from "./audience";
import { hasLastTable, lastTable, rememberTable } from "./lastTable";
import { openTable } from "./openTable";

/** A browser knows nothing at a new address, but the room has the player's last game with others. */
async function recoverLastTable(): Promise<boolean> {
  if (hasLastTable()) return false;
  const { games } = await request<History>("GET", "me/games");
  const last = games.find(
    ({ is_for_points, players }) => !is_for_points && players.filter(({ bot }) => !bot).length > 1,
  );
  if (!last) return false;
  const { rules = {} } = await request<Partial<Setup>>("GET", `games/${last.id}/record`);
  if (hasLastTable()) return false;
  rememberTable({ ...STANDARD, game: last.game, stake: last.stake, seats: null, rules });
  return true;
}

export function useLastTable() {
  useRequest(recoverLastTable);
  return lastTable(useRoom());
}

/** Opens it for the player's people, or for one of `clubs` if need be. Answers with its code. */
export async function openAgain(room: RoomInfo, last: Setup, clubs: ClubRef[]): Promise<string> {
  const book = await fetchBook(last.game, last.stake);
  const setup = { ...last, rules: allowedRules(book, last.rules) };
  const code = await openTable({ ...setup, ...accessFor(usualAudience(room, clubs)) });
  rememberTable(setup);
  return code;
}
