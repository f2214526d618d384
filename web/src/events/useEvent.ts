import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { refusalOf } from "../net/api";
import type { RefusalCode } from "../net/refusals";
import { me } from "../session";
import type { EventView } from "../wire";
import { fetchEvent } from "./api";
import { isUnfinished } from "./myEvents";
import { mayPlayAgain } from "./status";

const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 5000;
/** An office shares one address, and its allowance of 100 requests a second. */
const WAIT_MS_A_PLAYER = 20;
const RETRY_MS = 3000;
/** For so long after a match, its players hear of a rematch. */
const REMATCH_SECONDS = 1800;
/** The server takes a moment to seat a round. */
const SEATING_MS = 300;

/** Asking again would change nothing. */
export const isFinal = (failure: RefusalCode) => ["not_found", "not_member"].includes(failure);

/** `dueAt` is when `seconds_left` or the `wait` runs out, by `performance.now()`. */
export type LiveEvent = EventView & { dueAt: number | null };

/** A crowd asks less often, and does not all ask at the instant that a countdown ends. */
export function waitAfter(event: Pick<EventView, "state" | "players" | "seconds_left">) {
  if (!isUnfinished(event)) return null;
  const shared = Math.max(SHORTEST_WAIT_MS, event.players * WAIT_MS_A_PLAYER);
  const usual = Math.min(shared, LONGEST_WAIT_MS);
  const untilDue = (event.seconds_left ?? Infinity) * 1000 + SEATING_MS;
  return Math.min(usual, Math.max(untilDue, usual / 3));
}

const awaitsRematch = (event: EventView) =>
  mayPlayAgain(event) &&
  (event.rematch?.state ?? "open") === "open" &&
  Date.now() / 1000 < (event.ended_at ?? 0) + REMATCH_SECONDS;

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

/** Follows an event while the page is visible, until it ends. A failure keeps what is known. */
export function useEvent(id: string, top?: number) {
  const [event, setEvent] = useState<LiveEvent | null>(null);
  const [failure, setFailure] = useState<RefusalCode | null>(null);
  const latest = useRef(async () => {});

  useLayoutEffect(() => {
    let timer: number | undefined;
    let lastRequest = 0;
    let wait: number | null = 0;

    async function poll() {
      clearTimeout(timer);
      const number = ++lastRequest;
      const answer = await fetchEvent(id, top).catch(refusalOf);
      if (number !== lastRequest) return;
      if (typeof answer === "string") {
        setFailure(answer);
        wait = isFinal(answer) ? null : RETRY_MS;
      } else {
        setFailure(null);
        setEvent((last) => withDeadline(answer, last));
        wait = awaitsRematch(answer) ? RETRY_MS : waitAfter(answer);
      }
      if (wait !== null) timer = window.setTimeout(pollIfWanted, wait);
    }
    function pollIfWanted() {
      if (wait !== null && !document.hidden) poll();
    }

    latest.current = poll;
    poll();
    document.addEventListener("visibilitychange", pollIfWanted);
    return () => {
      lastRequest += 1;
      latest.current = async () => {};
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", pollIfWanted);
    };
  }, [id, top, me.value?.id]);

  return { event, failure, refresh: () => latest.current() };
}
