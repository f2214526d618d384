import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { RefusedError, refusalOf, request } from "../net/api";
import type { RefusalCode } from "../net/refusals";
import { useLive } from "../net/useLive";
import { me } from "../session";
import type { SharedInvitation } from "../wire";

/** An invitation lasts a week, and a television may stay on for longer. */
const RENEWAL_MS = 86_400_000;

interface Answer {
  player: number;
  invitation?: SharedInvitation;
  failure?: RefusalCode;
}

const latest = signal<Answer | null>(null);
let asking: Promise<RefusalCode | undefined> | null = null;

/** Whether asking again could help. */
export const isPassing = (failure: RefusalCode) =>
  failure !== "forbidden" && failure !== "too_many_invitations";

/** Answers with its failure, if it has one. */
async function ask(player: number): Promise<RefusalCode | undefined> {
  try {
    latest.value = { player, invitation: await request("POST", "me/invitation") };
  } catch (error) {
    const failure = refusalOf(error);
    const known = latest.peek();
    if (!(isPassing(failure) && known?.player === player && known.invitation)) {
      latest.value = { player, failure };
    }
    return failure;
  }
}

/** The invitation that goes into the player's links, or why there is none. Neither while it comes. */
export function useOwnInvitation(isWanted: boolean) {
  const player = isWanted ? me.value?.id : undefined;
  // A code on a television can be used up or withdrawn while it is on the screen.
  const { refresh } = useLive(player === undefined ? [] : ["room", "me/invitation"], async () => {
    if (player === undefined) return;
    // A link and its QR code ask at the same moment, and share one request.
    asking ??= ask(player).finally(() => {
      asking = null;
    });
    const failure = await asking;
    if (failure) throw new RefusedError(failure);
  });
  useEffect(() => {
    const timer = setInterval(refresh, RENEWAL_MS);
    return () => clearInterval(timer);
  }, []);
  const answer = latest.value?.player === player ? latest.value : null;
  return {
    invitation: answer?.invitation,
    failure: answer?.failure,
    isPending: player !== undefined && !answer,
    retry: refresh,
  };
}
