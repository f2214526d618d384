import { computed, signal } from "@preact/signals";
import { refusalOf, request } from "../net/api";
import { me } from "../session";
import type { EventList, EventSummary } from "../wire";

const loaded = signal<{ player: number; events: EventSummary[] } | null>(null);

/** What the player organises or has entered, the unfinished first. Null until that is known. */
export const myEvents = computed(() => {
  if (!me.value) return [];
  return loaded.value?.player === me.value.id ? loaded.value.events : null;
});

export const isUnfinished = ({ state }: Pick<EventSummary, "state">) =>
  state === "open" || state === "running";

let lastRequest = 0;

/** Throws if the request fails. A slow answer does not undo a newer one. */
export async function loadMyEvents(): Promise<void> {
  const player = me.peek()?.id;
  if (player === undefined) return;
  const number = ++lastRequest;
  const { events } = await request<EventList>("GET", "me/events");
  if (number === lastRequest || !myEvents.peek()) loaded.value = { player, events };
}

/** After a change that has been made all the same: a failure keeps what is known. */
export async function refreshMyEvents(): Promise<void> {
  await loadMyEvents().catch(refusalOf);
}
