import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "../lib/storage";
import type { Scores } from "../wire";
import type { Unsent } from "./queue";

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
export const recents = stored<Recent[]>("sheets", []);
/** Only one sheet is kept whole, so that storage always has room for unsent changes. */
const lastOpened = stored<{ id: string; scores: Scores } | null>("sheet.last", null);

/** All that this phone holds of one sheet. */
export const storeOf = (id: string) => ({
  token: tokenOf(id),
  queue: stored<Unsent[]>(`sheet.${id}.unsent`, []),
  lastScores: () => (lastOpened.get()?.id === id && lastOpened.get()?.scores) || null,
  keepScores(scores: Scores): void {
    const names = scores.players.map(({ name }) => name);
    const recent = { id, names, games: scores.games.length, openedAt: Date.now() / 1000 };
    const others = recents.get().filter((other) => other.id !== id);
    recents.set([recent, ...others].slice(0, RECENT_SHEETS));
    lastOpened.set({ id, scores });
  },
  forgetScores(): void {
    recents.set(recents.get().filter((other) => other.id !== id));
    if (lastOpened.get()?.id === id) lastOpened.set(null);
  },
});

export type SheetStore = ReturnType<typeof storeOf>;
