import { useState } from "preact/hooks";
import type { RefusalCode } from "../net/refusals";
import { useLive } from "../net/useLive";
import { me } from "../session";
import type { EventView } from "../wire";
import { fetchEvent } from "./api";

/** Asking again would change nothing. */
export const isFinal = (failure: RefusalCode) => ["not_found", "not_member"].includes(failure);

/** `dueAt` is when `seconds_left` or the `wait` runs out, by `performance.now()`. */
export type LiveEvent = EventView & { dueAt: number | null };

/** Answers take unequal times to come, which must not make a countdown stutter. */
function withDeadline(event: EventView, last: LiveEvent | null): LiveEvent {
  const seconds = event.wait?.seconds_left ?? event.seconds_left;
  if (seconds === null || event.is_held) return { ...event, dueAt: null };
  const dueAt = performance.now() + seconds * 1000;
  return {
    ...event,
    dueAt: last?.dueAt && Math.abs(dueAt - last.dueAt) < 1000 ? last.dueAt : dueAt,
  };
}

/** Follows an event, and a match's rematch too. A failure keeps what is known. */
export function useEvent(id: string, top?: number) {
  const [event, setEvent] = useState<LiveEvent | null>(null);
  const followed = event?.rematch ? [id, event.rematch.id] : [id];
  const topics = followed.map((each) => `event/${each.toUpperCase()}`);

  async function load() {
    const answer = await fetchEvent(id, top);
    setEvent((last) => withDeadline(answer, last));
  }
  const { failure, refresh } = useLive(topics, load, [top, me.value?.id]);
  return { event, failure, refresh };
}
