import { links } from "../lib/router";
import { CodeForm } from "../sharing";
import { Failure, Loading, Notice, Page } from "../ui";
import { EventList } from "./EventList";
import { isUnfinished, myEvents, useListedEvents } from "./myEvents";
import { t } from "./texts";
import "./events.css";

/** The server's limit. */
const MOST_LISTED = 50;

function OwnEvents() {
  const { failure, retry } = useListedEvents();
  const events = myEvents.value;
  if (!events) return failure ? <Failure code={failure} onRetry={retry} /> : <Loading />;
  if (events.length === 0) return <Notice text={t().about} />;
  return (
    <>
      <EventList title={t().unfinished} events={events.filter(isUnfinished)} />
      <EventList title={t().finished} events={events.filter((event) => !isUnfinished(event))} />
      {events.length >= MOST_LISTED && <p class="event-note">{t().onlyLatest(MOST_LISTED)}</p>}
    </>
  );
}

export default function EventsPage() {
  return (
    <Page title={t().events}>
      <div class="lobby-banner events-banner woven printed">
        <a class="btn btn-primary btn-large" href={links.newEvent()}>
          {t().newEvent}
        </a>
        <CodeForm />
      </div>
      <OwnEvents />
    </Page>
  );
}
