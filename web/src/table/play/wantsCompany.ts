import type { TableInfo } from "../../wire";
import { hasRoom } from "../TableClient";

/**
 * Whether Invite is in view, and not only in the menu. A friend could take a bot's seat, but
 * whoever has filled the table with bots, and has nobody else there, means to play alone.
 */
export function wantsCompany(info: TableInfo): boolean {
  const isAloneByChoice = !!info.solo && info.seats.length >= info.settings.seats;
  return !info.match && hasRoom(info) && !isAloneByChoice;
}
