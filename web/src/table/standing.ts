/** Where the viewer stands at a table. */

import { me } from "../session/session";
import type { Settings, TableInfo } from "../wire";
import type { TableClient } from "./TableClient";

export function isInGame(table: TableClient): boolean {
  const view = table.view.value;
  return view?.result === null && view.seat !== null;
}

/** The host has sent the viewer away, who may then only finish their game and watch. */
export function isRemoved(table: TableClient): boolean {
  return me.value !== null && !!table.info.value?.removed.includes(me.value.id);
}

/** A running game keeps the settings that it was dealt with, whatever the host has changed. */
export function settingsInForce(table: TableClient, info: TableInfo): Settings {
  return (table.view.value?.result === null && info.deal?.settings) || info.settings;
}
