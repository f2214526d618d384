/** Takes a player to each new table of their events, from whatever page they are on. */

import { useLayoutEffect } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { forceGo, isLeavingCostly, links, route } from "../lib/router";
import { IconButton, lastingToast, toast } from "../ui";
import type { EventSummary } from "../wire";
import { myEvents, useMyEvents } from "./myEvents";
import { eventAt, noteEventTable } from "./visitedTables";
import "./elsewhere.css";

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

export function EventWatcher() {
  useMyEvents();
  const shown = shownEvent();
  const event = myEvents.value?.find(
    ({ id, my_table }) => id !== shown && my_table && !eventAt(my_table),
  );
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
