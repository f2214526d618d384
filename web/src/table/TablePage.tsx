import { useEffect, useState } from "preact/hooks";
import { isOver, useTableEvent } from "../events";
import { forceGo, links, type PageProps, useLeaveGuard } from "../lib/router";
import { useWakeLock } from "../lib/useWakeLock";
import { me, refreshMe } from "../session";
import { Loading, openDialogs } from "../ui";
import { ClosedTable } from "./ClosedTable";
import { useChat } from "./chat/useChat";
import { dialogs, OpenDialog } from "./dialogs/OpenDialog";
import type { Opened } from "./dialogs/TableDialogs";
import { useTurnNotice } from "./effects/turnAlerts";
import { Notices } from "./Notices";
import { LiveBoard } from "./play/LiveBoard";
import { useSplit } from "./queue/splits";
import { LastGameButton } from "./results/LastGameButton";
import { useLastGame } from "./results/useLastGame";
import { Strip } from "./Strip";
import { isInGame, isRemoved, TableClient, type TableProps } from "./TableClient";
import { ConnectionBanner, TopBar } from "./TopBar";
import { useAtHand } from "./useAtHand";
import "./table.css";

function useTableClient(code: string): TableClient {
  const [table] = useState(() => new TableClient(code));
  useEffect(() => {
    let identity = me.peek()?.id;
    const stopFollowing = me.subscribe((player) => {
      if (player?.id !== identity) table.reopen();
      identity = player?.id;
    });
    // A name may have been picked in another tab.
    addEventListener("focus", refreshMe);
    return () => {
      removeEventListener("focus", refreshMe);
      stopFollowing();
      table.close();
    };
  }, [table]);
  return table;
}

function JoinedTable({ table, info }: TableProps) {
  const seat = table.mySeat.value;
  const isQueued = table.myEntry.value !== null;
  const [opened, open] = useState<Opened | null>(null);
  const onInvite = () => open({ dialog: "invite" });
  const onStandings = () => open({ dialog: "standings" });
  const event = useTableEvent(info);
  const chat = useChat(table, info);
  const lastGame = useLastGame({ table, info });
  const [overtaken, setOvertaken] = useState<string>();
  const isHeld = seat !== null && seat.presence !== "leaving" && !(event && isOver(event.match));
  const isPlaying = isInGame(table);
  const askToLeave = (proceed: () => void) => open({ dialog: "leave", proceed });

  useTurnNotice(table);
  useSplit(info);
  useAtHand(table, dialogs);
  // A solo game waits for days, and a pause for hours, which a battery does not.
  useWakeLock((seat !== null || isQueued) && !info.pause, table.turn.value, info.solo ? 5 : 15);
  // Going away costs nothing in a solo game or a pause. An event deals its players in, there or not.
  useLeaveGuard(isQueued || (isHeld && !(info.solo && isPlaying) && !info.pause), {
    ask: askToLeave,
    isStrict: (isPlaying && !seat?.has_stand_in) || !!event,
  });

  // A newcomer came by an invitation, so a seat or the queue is one tap away. The table is drawn first.
  useEffect(() => {
    if (!me.peek() && !event) open({ dialog: "sit" });
  }, []);

  async function leave() {
    const goHome = () => forceGo(links.home);
    if (!(seat || isQueued) || (event && !isHeld)) goHome();
    else if (event || isPlaying || table.status.value !== "live") askToLeave(goHome);
    else if (await table.send({ type: "leave" })) goHome();
  }

  function keepResult(isReading: boolean) {
    if (isReading && !openDialogs.peek().length) open({ dialog: "last", tab: "overtaken" });
    else setOvertaken(lastGame?.id);
  }

  return (
    <>
      <TopBar
        table={table}
        info={info}
        event={event}
        onStandings={onStandings}
        onChat={chat.open}
        onInvite={onInvite}
        onMenu={() => open({ dialog: "menu" })}
      >
        {lastGame && lastGame.id === overtaken && (
          <LastGameButton
            game={lastGame}
            onClick={() => open({ dialog: "last" })}
            onLapse={() => setOvertaken(undefined)}
          />
        )}
      </TopBar>
      <div class="table-body">
        <main class="table-main">
          <Strip table={table} info={info} onPeople={() => open({ dialog: "seating" })} />
          <LiveBoard
            table={table}
            info={info}
            event={event}
            onStandings={onStandings}
            onSit={isRemoved(table) ? undefined : (position) => open({ dialog: "sit", position })}
            onRebuy={() => open({ dialog: "rebuy" })}
            onInvite={onInvite}
            onReview={() => open({ dialog: "last", tab: "review" })}
            onOvertaken={keepResult}
            onPerson={({ player, name }) => player && open({ dialog: "person", player, name })}
          />
        </main>
        {chat.content}
      </div>
      <Notices table={table} info={info} />
      {opened && <OpenDialog {...{ table, info, event, lastGame, opened, open }} onLeave={leave} />}
    </>
  );
}

export function TablePage({ subject: code }: PageProps) {
  const table = useTableClient(code);
  const info = table.info.value;
  const closedBecause = table.closedBecause.value;
  // An event's last result stays for its own time, even if the table closes sooner.
  const showsLastResult = info?.match && isOver(info.match) && table.view.value?.result;
  if (closedBecause && !showsLastResult) {
    return <ClosedTable code={code} reason={closedBecause} info={info} />;
  }
  return (
    <div class="table-page">
      <ConnectionBanner status={table.status.value} />
      {info ? <JoinedTable table={table} info={info} /> : <Loading />}
    </div>
  );
}
