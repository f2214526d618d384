import { useState } from "preact/hooks";
import { HomePage } from "./home/HomePage";
import { LobbyPage } from "./lobby/LobbyPage";
import { api } from "./net/api";
import { usePolling } from "./net/usePolling";
import { refusalText } from "./refusals";
import { route } from "./router";
import { RoomContext } from "./session/room";
import { loadMe } from "./session/session";
import { TablePage } from "./table/TablePage";
import { DeadEnd, Failure, Loading } from "./ui/Notice";
import { Toaster } from "./ui/toast";
import type { RoomInfo } from "./wire";

function CurrentPage() {
  const current = route.value;
  switch (current.page) {
    case "home":
      return <HomePage />;
    case "lobby":
      return <LobbyPage />;
    case "table":
      return <TablePage key={current.code} code={current.code} />;
    case "unknown":
      return <DeadEnd text={refusalText("not_found")} />;
  }
}

/** Keeps trying until the room answers. */
function Entrance({ onEnter }: { onEnter: (room: RoomInfo) => void }) {
  const { failure, retry } = usePolling(async () => {
    const [room] = await Promise.all([api.room(), loadMe()]);
    onEnter(room);
  });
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
