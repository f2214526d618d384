import { useEffect, useState } from "preact/hooks";
import {
  isOver,
  LeaveEventDialog,
  OrganiserDialog,
  StandingsDialog,
  useTableEvent,
} from "../events";
import { forceGo, links, type PageProps, useLeaveGuard } from "../lib/router";
import { useWakeLock } from "../lib/useWakeLock";
import { me, refreshMe } from "../session";
import { Loading } from "../ui";
import type { TableInfo } from "../wire";
import { ClosedTable } from "./ClosedTable";
import { ChatDialog, ChatPanel, useChatPanel } from "./chat/Chat";
import { speechAt } from "./chat/Lines";
import { RebuyDialog, SitDialog } from "./dialogs/BuyIn";
import { InviteDialog, TableName } from "./dialogs/InviteDialog";
import { LeaveDialog } from "./dialogs/LeaveDialog";
import { MenuDialog, type MenuItem } from "./dialogs/MenuDialog";
import { PersonDialog } from "./dialogs/PersonDialog";
import { RulesDialog, SettingsDialog } from "./dialogs/RulesDialog";
import { useTurnNotice } from "./effects/turnAlerts";
import { Notices } from "./Notices";
import { LiveBoard } from "./play/LiveBoard";
import { isInGame, isRemoved, TableClient } from "./TableClient";
import { ConnectionBanner, TopBar } from "./TopBar";
import "./table.css";

type Opened =
  | { dialog: "sit"; position?: number }
  | { dialog: "person"; player: number; name: string }
  | { dialog: "leave"; proceed: () => void }
  | { dialog: MenuItem | "menu" | "chat" };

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

function JoinedTable({ table, info }: { table: TableClient; info: TableInfo }) {
  const seat = table.mySeat.value;
  const hasRoom = info.seats.filter((each) => !each.bot).length < info.settings.seats;
  const [opened, open] = useState<Opened | null>(null);
  const shared = { table, info, onClose: () => open(null) };
  const onInvite = () => open({ dialog: "invite" });
  const onStandings = () => open({ dialog: "standings" });
  const event = useTableEvent(info);
  const chatPanel = useChatPanel(table, info);
  const canSit = !seat && !event && !isRemoved(table);
  const isHeld = seat !== null && seat.presence !== "leaving" && !(event && isOver(event.match));
  const isPlaying = isInGame(table);
  const askToLeave = (proceed: () => void) => open({ dialog: "leave", proceed });

  useTurnNotice(table);
  // A solo game waits for days, which a battery does not.
  useWakeLock(seat !== null, table.turn.value, info.solo ? 5 : 15);
  // Going away only pauses a solo game. An event deals its players in, there or not.
  useLeaveGuard(isHeld && !(info.solo && isPlaying), {
    ask: askToLeave,
    isStrict: isPlaying || !!event,
  });

  // A newcomer came by an invitation, so the seat is one tap away. The table is drawn first.
  useEffect(() => {
    if (!me.peek() && hasRoom && !event) open({ dialog: "sit" });
  }, []);

  // Once the seat is taken or barred, in this tab or another, its dialog has nothing left to ask.
  useEffect(() => {
    if (!canSit && opened?.dialog === "sit") open(null);
  }, [canSit, opened]);

  async function leave() {
    const goHome = () => forceGo(links.home);
    if (!seat || (event && !isHeld)) goHome();
    else if (event || isPlaying || table.status.value !== "live") askToLeave(goHome);
    else if (await table.send({ type: "leave" })) goHome();
  }

  function openChat() {
    if (chatPanel.fits) chatPanel.setOpen(true);
    else open({ dialog: "chat" });
  }

  return (
    <>
      <TopBar
        table={table}
        info={info}
        event={event}
        onStandings={onStandings}
        onChat={chatPanel.isOpen ? undefined : openChat}
        onInvite={onInvite}
        onMenu={() => open({ dialog: "menu" })}
      />
      <div class="table-body">
        <main class="table-main">
          <LiveBoard
            table={table}
            event={event}
            onStandings={onStandings}
            onSit={isRemoved(table) ? undefined : (position) => open({ dialog: "sit", position })}
            onRebuy={() => open({ dialog: "rebuy" })}
            onInvite={onInvite}
            speech={(position) => speechAt(table.chat, info, position)}
            onPerson={({ player, name }) => player && open({ dialog: "person", player, name })}
          />
        </main>
        {chatPanel.isOpen && <ChatPanel table={table} onHide={() => chatPanel.setOpen(false)} />}
      </div>
      <Notices table={table} info={info} />
      {opened?.dialog === "sit" && <SitDialog {...shared} position={opened.position} />}
      {opened?.dialog === "rebuy" && seat && <RebuyDialog {...shared} seat={seat} />}
      {opened?.dialog === "invite" && <InviteDialog {...shared} />}
      {opened?.dialog === "menu" && (
        <MenuDialog
          {...shared}
          isOrganiser={!!event?.value?.authority}
          onOpen={(dialog) => open({ dialog })}
          onLeave={leave}
        />
      )}
      {opened?.dialog === "leave" && event && (
        <LeaveEventDialog {...shared} event={event.match.event} proceed={opened.proceed} />
      )}
      {opened?.dialog === "organise" && event && <OrganiserDialog {...shared} event={event} />}
      {opened?.dialog === "standings" && event && (
        <StandingsDialog {...shared} event={event}>
          <TableName info={info} />
        </StandingsDialog>
      )}
      {opened?.dialog === "leave" && seat && !event && (
        <LeaveDialog {...shared} seat={seat} proceed={opened.proceed} />
      )}
      {opened?.dialog === "chat" && !chatPanel.isOpen && <ChatDialog {...shared} />}
      {opened?.dialog === "rules" && <RulesDialog {...shared} />}
      {opened?.dialog === "settings" && <SettingsDialog {...shared} />}
      {opened?.dialog === "person" && <PersonDialog {...shared} {...opened} />}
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
