import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "../lib/storage";
import type { RefusalCode } from "../net/refusals";
import type { Objection, Scores } from "../wire";
import type { Change } from "./queue";

export type Reason = Objection["code"] | RefusalCode;

/** A change that the server has not taken: not yet, or for the reason in `refusal`. */
export interface Unsent {
  id: string;
  change: Change;
  refusal?: Reason;
  /** The key of the game that stands in the way of new rules. */
  game?: number | null;
}

export interface Recent {
  id: string;
  names: string[];
  games: number;
  openedAt: number;
}

const RECENT_SHEETS = 30;

const signals = new Map<string, Signal<unknown>>();

function read(key: string): unknown {
  try {
    return JSON.parse(readStored(key) ?? "null");
  } catch {
    return null;
  }
}

// Two tabs share one queue, so that neither writes over the other's entries.
addEventListener("storage", (event) => {
  for (const [key, value] of signals) if (event.key?.endsWith(key)) value.value = read(key);
});

/** A value on this phone. Where storage is blocked, it lasts until the page is closed. */
function stored<Value>(key: string, fallback: Value) {
  const value = signals.get(key) ?? signal(read(key));
  signals.set(key, value);
  return {
    get: () => (value.value ?? fallback) as Value,
    set(next: Value) {
      writeStored(key, JSON.stringify(next));
      value.value = next;
    },
  };
}

export const tokenOf = (id: string) => stored<string | null>(`sheet.${id}.token`, null);
export const unsentOf = (id: string) => stored<Unsent[]>(`sheet.${id}.unsent`, []);
export const recents = stored<Recent[]>("sheets", []);
/** Only one sheet is kept whole, so that storage always has room for unsent changes. */
export const lastOpened = stored<{ id: string; scores: Scores } | null>("sheet.last", null);

export function keepScores(id: string, scores: Scores): void {
  const names = scores.players.map(({ name }) => name);
  const recent = { id, names, games: scores.games.length, openedAt: Date.now() / 1000 };
  const others = recents.get().filter((other) => other.id !== id);
  recents.set([recent, ...others].slice(0, RECENT_SHEETS));
  lastOpened.set({ id, scores });
}

export function forgetScores(id: string): void {
  recents.set(recents.get().filter((other) => other.id !== id));
  if (lastOpened.get()?.id === id) lastOpened.set(null);
}
