import { useState } from "preact/hooks";
import { api } from "./net/api";
import { usePolling } from "./net/usePolling";
import { PAGES } from "./pages";
import { refusalText } from "./refusals";
import { route } from "./router";
import { RoomContext } from "./session/room";
import { loadMe } from "./session/session";
import { DeadEnd, Failure, Loading } from "./ui/Notice";
import { Toaster } from "./ui/toast";
import type { RoomInfo } from "./wire";

function CurrentPage() {
  const { page, subject } = route.value;
  const Current = PAGES.get(page);
  if (!Current) return <DeadEnd text={refusalText("not_found")} />;
  return <Current key={`${page}/${subject}`} subject={subject} />;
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
