/** Takes a player to each new table of their events, from whatever page they are on. */

import { useLayoutEffect, useState } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { forceGo, isLeavingCostly, links, route } from "../lib/router";
import { usePolling } from "../net/usePolling";
import { me } from "../session";
import { IconButton, lastingToast, toast } from "../ui";
import type { EventSummary } from "../wire";
import { isUnfinished, loadMyEvents, myEvents } from "./myEvents";
import { eventAt, noteEventTable } from "./visitedTables";
import "./elsewhere.css";

/** A new table waits half a minute for its players. */
const INTERVAL_MS = 8000;

const TYPING = "textarea:focus, input:focus:not([type=checkbox], [type=radio], [type=range])";

const t = defineTexts({
  vi: {
    taken: (event: string) => `Đây là bàn của bạn ở “${event}”.`,
    waits: "Bàn đấu đang chờ bạn",
    go: "Vào bàn",
    notNow: "Để sau",
  },
  en: {
    taken: (event) => `This is your table in “${event}”.`,
    waits: "Your table is waiting",
    go: "Go",
    notNow: "Not now",
  },
});

/** The event whose page, TV view or table is on the screen, and which looks after itself. */
function shownEvent(): string | undefined {
  const { page, subject } = route.value;
  if (page === "t") return eventAt(subject);
  return page === "e" || page === "tv" ? subject.toUpperCase() : undefined;
}

const isBusy = () => isLeavingCostly() || !!document.querySelector(`${TYPING}, dialog[open] form`);

function TableOffer({ event, table }: { event: EventSummary; table: string }) {
  return (
    <div class="toast paper table-offer">
      <p>
        <b>{t().waits}</b> <span class="hint one-line">{event.settings.name}</span>
      </p>
      <a class="btn btn-primary" href={links.table(table)}>
        {t().go}
      </a>
      <IconButton icon="close" label={t().notNow} onClick={() => noteEventTable(table, event.id)} />
    </div>
  );
}

function Watch({ events }: { events: EventSummary[] }) {
  // What was known before the watch began may name a table that has closed.
  const [isFresh, setFresh] = useState(false);
  usePolling(() => loadMyEvents().then(() => setFresh(true)), INTERVAL_MS);
  const event = events.find(({ my_table }) => isFresh && my_table && !eventAt(my_table));
  const table = event?.my_table;

  useLayoutEffect(() => {
    if (!event || !table) return;
    if (isBusy()) {
      lastingToast.value = <TableOffer event={event} table={table} />;
      return () => {
        lastingToast.value = null;
      };
    }
    noteEventTable(table, event.id);
    forceGo(links.table(table));
    toast(t().taken(event.settings.name));
  }, [table]);
  return null;
}

/** After learning once what the player has entered, it asks only while there is one to watch. */
export function EventWatcher() {
  const shown = shownEvent();
  const events = myEvents.value?.filter(
    (event) => isUnfinished(event) && event.status === "playing" && event.id !== shown,
  );
  return events?.length === 0 ? null : (
    <Watch key={`${me.value?.id}/${shown}`} events={events ?? []} />
  );
}
