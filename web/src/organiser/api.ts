import { type Method, send } from "../net/api";
import { refreshMyEvents } from "../session/events";
import type { EventView } from "../wire";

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
  refreshMyEvents();
  await refresh();
}

/** Somebody who has left or was removed can be back until round 2 is seated. */
export const allowsReturn = ({ state, round }: EventView) =>
  state === "open" || (state === "running" && round === 1);
