import { useRef, useState } from "preact/hooks";
import { hasExperts } from "./lib/experts";
import { route } from "./lib/router";
import { EventWatcher } from "./lobby/EventWatcher";
import { request } from "./net/api";
import { refusalText } from "./net/refusals";
import { reloadIfUpgraded } from "./net/upgrade";
import { usePolling } from "./net/usePolling";
import { ROUTES } from "./routes";
import { RoomContext } from "./session/room";
import { isBanned, loadMe, me } from "./session/session";
import { KeptSheetLink, Outboxes } from "./sheet/Elsewhere";
import { Button } from "./ui/Button";
import { DeadEnd, Loading, Notice } from "./ui/Notice";
import { t } from "./ui/texts";
import { Toaster } from "./ui/toast";
import type { RoomInfo } from "./wire";

/** Score sheets are kept on the phone, and take entries while the room is out of reach. */
const WITHOUT_ROOM = ["sheet", "keeper"];

/** Keeps trying until the room answers. */
function useEntrance() {
  const [room, setRoom] = useState<RoomInfo | null>(null);
  const tried = useRef({ times: 0, isIn: false }).current;
  const { failure, retry } = usePolling(async () => {
    if (tried.isIn) return;
    tried.times += 1;
    const [answer] = await Promise.all([request<RoomInfo>("GET", "room"), loadMe()]);
    // With no network at first, this page may be a copy from before an upgrade.
    if (tried.times > 1) await reloadIfUpgraded();
    tried.isIn = true;
    hasExperts.value = answer.has_experts;
    setRoom(answer);
  });
  return { room, failure, retry };
}

/** One tree with and without the room, so that a page loses nothing when the room answers. */
function CurrentPage({ room, failure, retry }: ReturnType<typeof useEntrance>) {
  const { page, subject } = route.value;
  if (!room && !WITHOUT_ROOM.includes(page) && !(failure && page === "sheets")) {
    return (
      <main class="whole-screen">
        {failure ? (
          <Notice text={refusalText(failure)}>
            <KeptSheetLink />
            <Button onClick={retry}>{t().retry}</Button>
          </Notice>
        ) : (
          <Loading />
        )}
      </main>
    );
  }
  const isUninvited = room?.invite_only && !me.value && page !== "account";
  // The invitation page also tells those who are kept out why, and leaves their address as it is.
  const shown = room && (isBanned.value || isUninvited) ? "invite" : page;
  const Current = ROUTES.get(shown);
  if (!Current) return <DeadEnd />;
  return <Current key={`${page}/${subject}`} subject={subject} />;
}

export function App() {
  const entrance = useEntrance();
  return (
    <RoomContext.Provider value={entrance.room}>
      <Outboxes />
      <CurrentPage {...entrance} />
      {entrance.room && <EventWatcher />}
      <Toaster />
    </RoomContext.Provider>
  );
}
