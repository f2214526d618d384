import { signal } from "@preact/signals";
import { refusalOf, request } from "../net/api";
import type { Me, Session } from "../wire";

/** Null until the visitor has picked a name. */
export const me = signal<Me | null>(null);

export const isBanned = signal(false);

let lastRequest = 0;

/** A slow answer must not undo a newer one. */
async function adopt(answer: Promise<Me | null>): Promise<void> {
  const number = ++lastRequest;
  const player = await answer;
  if (number === lastRequest || !me.peek()) me.value = player;
}

export async function loadMe(): Promise<void> {
  try {
    await adopt(request<Session>("GET", "session").then((session) => session.me));
    isBanned.value = false;
  } catch (error) {
    if (refusalOf(error) !== "banned") throw error;
    isBanned.value = true;
  }
}

/** For figures that may be a little old: a failure keeps what is known. */
export async function refreshMe(): Promise<void> {
  await loadMe().catch(refusalOf);
}

/** Renames the player, or makes a guest of a visitor. */
export async function chooseName(name: string): Promise<void> {
  // Another tab may have picked a name meanwhile, and a second guest would replace its cookie.
  if (!me.peek()) await loadMe();
  await adopt(me.peek() ? request("PATCH", "me", { name }) : request("POST", "guests", { name }));
}

/** Makes a guest of a visitor to an invite-only room. */
export async function acceptInvitation(name: string, invitation: string): Promise<void> {
  await adopt(request<Me>("POST", "guests", { name, invitation }));
}

export function topUp(): Promise<void> {
  return adopt(request("POST", "me/top-up"));
}
