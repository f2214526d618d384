import { lazyPage } from "../ui";

export { createEvent, fetchEvent } from "./api";
export { EventList } from "./EventList";
export { EventWatcher } from "./EventWatcher";
export { durationText, estimateMinutes } from "./estimate";
export { isUnfinished, myEvents, useListedEvents } from "./myEvents";
export { medalOf, noteOn } from "./places";
export { EventDock } from "./table/EventDock";
export { LeaveEventDialog } from "./table/LeaveEventDialog";
export { OrganiserDialog } from "./table/OrganiserDialog";
export { PlaceButton, StandingsDialog } from "./table/Standings";
export type { TableEvent } from "./table/tableEvent";
export { describeGame, describeRound, isOver, useTableEvent } from "./table/tableEvent";
export { t as eventTexts } from "./table/texts";
export { eventAt } from "./visitedTables";

export const eventPages = {
  events: lazyPage(() => import("./EventsPage")),
  "new-event": lazyPage(() => import("./NewEventPage")),
  e: lazyPage(() => import("./EventPage")),
  tv: lazyPage(() => import("./TelevisionPage")),
};
