import { useEffect } from "preact/hooks";
import { links, replacePage } from "../lib/router";
import { EventList } from "../lobby/EventList";
import { type RefusalCode, refusalText } from "../net/refusals";
import { myEvents, refreshMyEvents } from "../session/events";
import { eventAt } from "../session/eventTables";
import { me } from "../session/session";
import { DeadEnd, Loading } from "../ui/Notice";
import { t } from "./texts";

const RECENT_SECONDS = 24 * 3600;

function ToEvent({ id }: { id: string }) {
  useEffect(() => replacePage(links.event(id)), []);
  return <Loading />;
}

/** The table may have been one of theirs, reached on another phone or only after it closed. */
function RecentEvents() {
  useEffect(() => {
    refreshMyEvents();
  }, []);
  const since = Date.now() / 1000 - RECENT_SECONDS;
  const recent = myEvents.value?.filter(
    ({ status, round, ended_at }) => status && round > 0 && (ended_at ?? Infinity) > since,
  );
  if (!recent?.length) return null;
  return (
    <div class="stack closed-events">
      <EventList title={t().yourEvents} events={recent} />
    </div>
  );
}

/** Stands in for a table that is gone, or that the viewer may not join. */
export function ClosedTable({ code, reason }: { code: string; reason: RefusalCode }) {
  if (reason === "not_member") {
    return (
      <DeadEnd text={t().membersOnly}>
        {!me.value?.username && (
          <a class="btn btn-quiet" href={links.account}>
            {t().signInAsMember}
          </a>
        )}
      </DeadEnd>
    );
  }
  const isGone = reason === "no_such_table";
  const event = isGone && eventAt(code);
  if (event) return <ToEvent id={event} />;
  return <DeadEnd text={refusalText(reason)}>{isGone && <RecentEvents />}</DeadEnd>;
}
