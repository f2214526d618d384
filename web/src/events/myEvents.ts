import { computed, signal } from "@preact/signals";
import { request } from "../net/api";
import { useLive } from "../net/useLive";
import { me } from "../session";
import type { EventList, EventSummary } from "../wire";

/** A socket follows 32 topics at most. */
const MOST_FOLLOWED = 10;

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

/** For a page that lists the player's events, with how many have entered those that are open. */
export function useListedEvents() {
  const open = myEvents.value?.filter(({ state }) => state === "open") ?? [];
  const topics = open.slice(0, MOST_FOLLOWED).map(({ id }) => `event/${id}`);
  return useLive(topics, loadMyEvents);
}
