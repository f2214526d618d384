/** The events' tables that this browser has been at. A closed table no longer names its event. */

import { signal } from "@preact/signals";
import { readStored, writeStored } from "../lib/storage";

const STORAGE_KEY = "event-tables";
const MOST_KEPT = 40;

const readVisits = () => readStored(STORAGE_KEY)?.split(" ") ?? [];

/** Each is `TABLE:EVENT`, the latest last. */
const visits = signal(readVisits());

export const eventAt = (table: string) =>
  visits.value.find((visit) => visit.startsWith(`${table.toUpperCase()}:`))?.split(":")[1];

export function noteEventTable(table: string, event: string): void {
  // Another tab may have stored some since.
  const all = new Set([...visits.peek(), ...readVisits(), `${table}:${event}`]);
  visits.value = [...all].slice(-MOST_KEPT);
  writeStored(STORAGE_KEY, visits.peek().join(" "));
}
