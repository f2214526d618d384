import { useLayoutEffect } from "preact/hooks";
import { route } from "../lib/router";
import { connectToRoom, isRoomLost } from "../net/topics";
import { common } from "../ui";
import { isBanned, me, sessionEnding } from "./session";

/** Keeps the room's socket open as whoever is signed in, and says when it is lost. */
export function RoomConnection() {
  const player = me.value?.id;
  // A browser makes one handshake at a time, so the old socket's must not hold up a table's.
  useLayoutEffect(
    () => connectToRoom(player !== undefined),
    [player, isBanned.value, sessionEnding.value],
  );
  // A table says so for its own socket.
  const isShown = isRoomLost.value && route.value.page !== "t";
  return (
    <div aria-live="polite">
      {isShown && <p class="connection-banner strip">{common().reconnecting}</p>}
    </div>
  );
}
