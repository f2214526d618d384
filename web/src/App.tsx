import { useRef, useState } from "preact/hooks";
import { route } from "./lib/router";
import { request } from "./net/api";
import { reloadIfUpgraded } from "./net/upgrade";
import { usePolling } from "./net/usePolling";
import { ROUTES } from "./routes";
import { RoomContext, useRoom } from "./session/room";
import { isBanned, loadMe, me } from "./session/session";
import { DeadEnd, Failure, Loading } from "./ui/Notice";
import { Toaster } from "./ui/toast";
import type { RoomInfo } from "./wire";

function CurrentPage() {
  const { page, subject } = route.value;
  const isUninvited = useRoom().invite_only && !me.value && page !== "account";
  // The invitation page also tells those who are kept out why, and leaves their address as it is.
  const shown = isBanned.value || isUninvited ? "invite" : page;
  const Current = ROUTES.get(shown);
  if (!Current) return <DeadEnd />;
  return <Current key={`${page}/${subject}`} subject={subject} />;
}

/** Keeps trying until the room answers. */
function Entrance({ onEnter }: { onEnter: (room: RoomInfo) => void }) {
  const attempts = useRef(0);
  const { failure, retry } = usePolling(async () => {
    attempts.current += 1;
    const [room] = await Promise.all([request<RoomInfo>("GET", "room"), loadMe()]);
    // With no network at first, this page may be a copy from before an upgrade.
    if (attempts.current > 1) await reloadIfUpgraded();
    onEnter(room);
  });
  // A score sheet is kept on the phone, and takes entries while the room is out of reach.
  const { page, subject } = route.value;
  const Offline = failure && page === "sheet" && ROUTES.get(page);
  if (Offline) return <Offline key={subject} subject={subject} />;
  return (
    <main class="whole-screen">
      {failure ? <Failure code={failure} onRetry={retry} /> : <Loading />}
    </main>
  );
}

export function App() {
  const [room, setRoom] = useState<RoomInfo | null>(null);
  if (!room) return <Entrance onEnter={setRoom} />;
  return (
    <RoomContext.Provider value={room}>
      <CurrentPage />
      <Toaster />
    </RoomContext.Provider>
  );
}
