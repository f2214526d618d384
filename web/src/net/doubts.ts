/**
 * The actions that this tab has sent and has had no answer to, so that the server may or may not
 * have carried them out. Their keys outlast a reload. What they said is not kept.
 */

import { randomHex } from "../lib/crypto";

const STORED_AS = "chieubai.doubts";
/** As long as the server keeps an answer. */
const KEPT_MS = 3_600_000;
/** After this, the same action is as likely to be meant anew as to be another try. */
const RETRY_MS = 300_000;

export interface Doubt {
  route: string;
  key: string;
  at: number;
}

function load(): Doubt[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS) ?? "[]");
  } catch {
    return [];
  }
}

let doubts = load();
const inUse = new Set<string>();
/** The keys that have failed since any action last succeeded. */
const failedLast = new Set<string>();

function keep(all: Doubt[]): void {
  doubts = all;
  try {
    sessionStorage.setItem(STORED_AS, JSON.stringify(all));
  } catch {}
}

/** The key to send to `route` with: that of an unanswered try if there is one, or else a new one. */
export function takeKey(route: string) {
  const now = Date.now();
  const kept = doubts.filter(({ at }) => now - at < KEPT_MS);
  const earlier = kept.find((each) => each.route === route && !inUse.has(each.key));
  const key = earlier?.key ?? randomHex();
  inUse.add(key);
  keep([...kept.filter((each) => each !== earlier), { route, key, at: now }]);
  /** The player has done other things since that try, so its answer may no longer hold. */
  const isStale = !!earlier && !(failedLast.has(key) && now - earlier.at < RETRY_MS);
  return { key, isStale };
}

export function returnKey(key: string, outcome: "done" | "refused" | "unknown"): void {
  inUse.delete(key);
  if (outcome === "done") failedLast.clear();
  if (outcome === "unknown") failedLast.add(key);
  else keep(doubts.filter((each) => each.key !== key));
}
