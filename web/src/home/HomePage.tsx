import { useEffect, useState } from "preact/hooks";
import { roomName } from "../lib/roomName";
import { links } from "../lib/router";
import { EventList } from "../lobby/EventList";
import { NewTableDialog } from "../lobby/NewTableDialog";
import { firstGame } from "../lobby/openTable";
import { TableList } from "../lobby/TableList";
import { usePolling } from "../net/usePolling";
import { isUnfinished, myEvents, refreshMyEvents } from "../session/events";
import { NoticeBanner } from "../session/RoomNotice";
import { useRoom } from "../session/room";
import { loadMe, me } from "../session/session";
import { TopUpOffer } from "../session/TopUpOffer";
import { Wallet } from "../session/Wallet";
import { Icon, type IconName } from "../ui/Icon";
import { Logo, Page } from "../ui/Page";
import { GameOffer } from "./GameOffer";
import { Shortcuts } from "./Shortcuts";
import { t } from "./texts";
import "./home.css";

/** Zalo, Messenger and Facebook open links in a browser of their own, with its own cookies. */
const isInChatApp = /Zalo|FBAN|FB_IAB/.test(navigator.userAgent);

function DoorFace({ icon, title, hint }: { icon: IconName; title: string; hint: string }) {
  return (
    <>
      <span class="door-icon">
        <Icon name={icon} />
      </span>
      <span class="door-words">
        <strong>{title}</strong>
        <small>{hint}</small>
      </span>
      <Icon name="next" />
    </>
  );
}

export function HomePage() {
  const room = useRoom();
  const player = me.value;
  const [isOpening, setOpening] = useState(false);
  usePolling(loadMe);
  // The first load is the watcher's.
  useEffect(() => {
    if (myEvents.peek()) refreshMyEvents();
  }, []);
  const events = myEvents.value?.filter(isUnfinished) ?? [];

  return (
    <Page title={roomName()} corner={<Logo />}>
      {player && <Wallet player={player} />}
      <NoticeBanner />
      {player?.role && (
        <a class="door panel" href={links.owner}>
          <DoorFace icon="key" title={t().runRoom} hint={t().runRoomHint} />
        </a>
      )}
      {room.is_url_temporary && player && !player.username && (
        <a class="door panel" href={links.account}>
          <DoorFace icon="shield" title={t().setPassword} hint={t().setPasswordHint} />
        </a>
      )}
      <TopUpOffer />
      <EventList title={t().yourEvents} events={events} />
      {player && <TableList title={t().yourTables} tables={player.tables} />}
      <div class="welcome woven printed">
        <div class="welcome-words">
          <h2>{t().headline}</h2>
          <p>{t().lead}</p>
        </div>
        {room.games.map((game) => (
          <GameOffer key={game.name} game={game} />
        ))}
      </div>
      <div class="practice-doors">
        <a class="door panel daily-door" href={links.daily(firstGame(room).name)}>
          <DoorFace icon="calendar" title={t().daily} hint={t().dailyHint} />
        </a>
        <a class="door panel" href={links.puzzles()}>
          <DoorFace icon="bulb" title={t().puzzles} hint={t().puzzlesHint} />
        </a>
      </div>
      <div class="doors">
        <button type="button" class="door panel" onClick={() => setOpening(true)}>
          <DoorFace icon="invite" title={t().withFriends} hint={t().withFriendsHint} />
        </button>
        <a class="door panel" href={links.lobby}>
          <DoorFace icon="people" title={t().lobby} hint={t().lobbyHint} />
        </a>
        <a class="door panel" href={links.sheets}>
          <DoorFace icon="edit" title={t().sheet} hint={t().sheetHint} />
        </a>
      </div>
      <div class="small-doors">
        <a class="door panel" href={links.events}>
          <DoorFace icon="cup" title={t().events} hint={t().eventsHint} />
        </a>
        <a class="door panel" href={links.clubs}>
          <DoorFace icon="flag" title={t().clubs} hint={t().clubsHint} />
        </a>
      </div>
      {player && isInChatApp && (
        <a class="door panel" href={links.account}>
          <DoorFace icon="globe" title={t().inChatApp} hint={t().inChatAppHint} />
        </a>
      )}
      <Shortcuts />
      <p class="home-note">{t().playMoney}</p>
      {isOpening && <NewTableDialog isPrivate onClose={() => setOpening(false)} />}
    </Page>
  );
}
