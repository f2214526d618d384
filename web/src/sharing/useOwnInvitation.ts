import { signal } from "@preact/signals";
import { refusalOf, request } from "../net/api";
import type { RefusalCode } from "../net/refusals";
import { useLive } from "../net/useLive";
import { me } from "../session";
import type { SharedInvitation } from "../wire";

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
  // A code on a television can be used up or withdrawn while it is on the screen.
  useLive(player === undefined ? [] : ["room", "me/invitation"], async () => {
    if (player !== undefined) await refresh();
  });
  const answer = latest.value?.player === player ? latest.value : null;
  return {
    invitation: answer?.invitation,
    failure: answer?.failure,
    isPending: player !== undefined && !answer,
    retry: refresh,
  };
}
