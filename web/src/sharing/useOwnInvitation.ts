import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { refusalOf, request } from "../net/api";
import type { RefusalCode } from "../net/refusals";
import { me } from "../session";
import type { SharedInvitation } from "../wire";

/** A code on a television can be used up or withdrawn while it is on the screen. */
const REFRESH_MS = 60_000;

interface Answer {
  player: number;
  invitation?: SharedInvitation;
  failure?: RefusalCode;
}

const latest = signal<Answer | null>(null);
let asking: Promise<void> | null = null;

/** Whether asking again could help. */
export const isPassing = (failure: RefusalCode) =>
  failure !== "forbidden" && failure !== "too_many_invitations";

async function ask(player: number): Promise<void> {
  try {
    latest.value = { player, invitation: await request("POST", "me/invitation") };
  } catch (error) {
    const failure = refusalOf(error);
    const known = latest.peek();
    if (!(isPassing(failure) && known?.player === player && known.invitation)) {
      latest.value = { player, failure };
    }
  }
}

/** A link and its QR code ask at the same moment, and share one request. */
async function refresh(): Promise<void> {
  const player = me.peek()?.id;
  if (player === undefined) return;
  asking ??= ask(player).finally(() => {
    asking = null;
  });
  await asking;
}

/** The invitation that goes into the player's links, or why there is none. Neither while it comes. */
export function useOwnInvitation(isWanted: boolean) {
  const player = isWanted ? me.value?.id : undefined;
  useEffect(() => {
    if (player === undefined) return;
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [player]);
  const answer = latest.value?.player === player ? latest.value : null;
  return {
    invitation: answer?.invitation,
    failure: answer?.failure,
    isPending: player !== undefined && !answer,
    retry: refresh,
  };
}
