import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { request } from "../net/api";
import { seating } from "../net/topics";
import { useLive } from "../net/useLive";
import { me } from "../session";
import type { EventList, EventSummary, Seated } from "../wire";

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
let lastAnswer = 0;

/** Throws if the request fails. A slow answer does not undo a newer one. */
async function loadMyEvents(): Promise<void> {
  const player = me.peek()?.id;
  if (player === undefined) return;
  const number = ++lastRequest;
  const { events } = await request<EventList>("GET", "me/events");
  if (number < lastAnswer) return;
  lastAnswer = number;
  loaded.value = { player, events };
}

/** Puts a new table into the list, and says whether the list is sure to be up to date with that. */
function noteSeating({ event, round, table }: Seated): boolean {
  const known = loaded.peek();
  if (!known?.events.some(({ id }) => id === event)) return false;
  const seated = { state: "running", round, my_table: table } as const;
  const events = known.events.map((each) => (each.id === event ? { ...each, ...seated } : each));
  loaded.value = { ...known, events };
  return lastAnswer === lastRequest;
}

/** Keeps `myEvents` up to date for every page. */
export function useMyEvents(): void {
  const { refresh } = useLive(me.value ? ["me/events"] : [], loadMyEvents);
  useEffect(() => {
    if (seating.value && !noteSeating(seating.value)) refresh();
  }, [seating.value]);
}

/** For a page that lists the player's events, with how many have entered those that are open. */
export function useListedEvents() {
  const open = myEvents.value?.filter(({ state }) => state === "open") ?? [];
  const topics = open.slice(0, MOST_FOLLOWED).map(({ id }) => `event/${id}`);
  return useLive(topics, loadMyEvents);
}
