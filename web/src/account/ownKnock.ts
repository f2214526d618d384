/** This browser's request to be let back in, from the tap on a face to the new session. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isUnsettled, refusalOf } from "../net/api";
import { ReconnectingSocket } from "../net/ReconnectingSocket";
import { useLive } from "../net/useLive";
import { loadMe, me } from "../session";
import { toast } from "../ui";
import type { KnownFace, OwnKnock, RoomMessage } from "../wire";
import { enterByKnock, fetchKnock, sendKnock, withdrawKnock } from "./api";
import { t } from "./gateTexts";

/** It is undefined until the room has said. */
export const ownKnock = signal<OwnKnock | null | undefined>(undefined);

/** The visitor's latest change, which a reading waits for and must not undo. */
let lastChange: Promise<unknown> = Promise.resolve();

function adopt(answer: Promise<OwnKnock | null>): Promise<void> {
  const adopting = answer.then((knock) => {
    ownKnock.value = knock;
  });
  lastChange = Promise.allSettled([adopting]);
  return adopting;
}

export const knockAs = (face: KnownFace, invitation: string) =>
  adopt(sendKnock(invitation, face.id));
export const withdraw = () => adopt(withdrawKnock());

/** Says whether it got in. If the room has thought again, the next reading shows that. */
async function enter({ face }: OwnKnock): Promise<boolean> {
  try {
    await enterByKnock();
  } catch (error) {
    if (isUnsettled(refusalOf(error))) throw error;
    return false;
  }
  toast(t().welcomeBack(face.name));
  return true;
}

async function read(): Promise<void> {
  const before = lastChange;
  await before;
  const known = ownKnock.peek();
  // An approval whose answer was lost is used up, and only the same request gets its cookie.
  if (known?.state === "approved" && (await enter(known))) return;
  const knock = await fetchKnock();
  if (known && !knock) await loadMe();
  if (lastChange !== before || me.peek()) return;
  if (known && !knock) toast(t().lapsed);
  ownKnock.value = knock;
  if (knock?.state === "approved") await enter(knock);
}

function forget(): void {
  ownKnock.value = undefined;
}

/** Keeps `ownKnock` up to date, and signs in as soon as an owner has agreed. */
export function useOwnKnock() {
  const live = useLive([], read);
  const knock = ownKnock.value;
  const number = knock?.number;

  // Somebody who is not in the room has no room's socket, so a knock has one of its own.
  useEffect(() => {
    if (!knock) return;
    const socket = new ReconnectingSocket<never, RoomMessage>("api/knock/socket", {
      onOpen() {},
      onLost() {},
      onMessage({ type }) {
        if (type === "closed") socket.close();
        if (type === "closed" || type === "changed") live.refresh();
      },
    });
    // Its end is not announced.
    const timer = setTimeout(live.refresh, knock.seconds_left * 1000);
    return () => {
      socket.close();
      clearTimeout(timer);
    };
  }, [number]);

  useEffect(() => forget, []);
  return live;
}
