import { formatDate, formatTime } from "../lib/dates";
import { defineTexts } from "../lib/i18n";
import { links } from "../lib/router";
import { useGameTitle } from "../session";
import { Icon } from "../ui";
import type { EventSummary } from "../wire";
import { isUnfinished } from "./myEvents";
import "./elsewhere.css";

const t = defineTexts({
  vi: {
    open: "Đang nhận đăng ký",
    startsAt: (time: string, day: string) => `Bắt đầu ${time} ngày ${day}`,
    playing: "Đang đấu",
    round: (round: number, rounds: number) => `Đang đấu vòng ${round}/${rounds}`,
    over: (day: string) => `Đã xong ngày ${day}`,
    cancelled: "Đã huỷ",
    players: (count: number) => `${count} người`,
    place: (place: number) => `Hạng ${place}`,
    statuses: { playing: "Bạn dự giải", withdrawn: "Bạn đã rút lui", removed: "Bạn bị loại" },
    organiser: "Bạn tổ chức",
    play: "Vào đấu",
    look: "Xem",
  },
  en: {
    open: "Taking entries",
    startsAt: (time, day) => `Starts at ${time} on ${day}`,
    playing: "Being played",
    round: (round, rounds) => `Playing round ${round}/${rounds}`,
    over: (day) => `Ended on ${day}`,
    cancelled: "Cancelled",
    players: (count) => (count === 1 ? "1 player" : `${count} players`),
    place: (place) => `Place ${place}`,
    statuses: { playing: "You are in", withdrawn: "You withdrew", removed: "You were removed" },
    organiser: "You organise it",
    play: "Play",
    look: "View",
  },
});

function stateText({ state, round, ended_at, settings }: EventSummary): string {
  const { starts_at, rounds } = settings;
  if (state === "cancelled") return t().cancelled;
  if (state === "over") return t().over(formatDate(ended_at ?? 0));
  if (state === "running") return rounds > 1 ? t().round(round, rounds) : t().playing;
  return starts_at ? t().startsAt(formatTime(starts_at), formatDate(starts_at)) : t().open;
}

function partText(event: EventSummary): string | false {
  if (event.status && event.status !== "playing") return t().statuses[event.status];
  if (event.is_organiser) return t().organiser;
  return event.status === "playing" && isUnfinished(event) && t().statuses.playing;
}

function EventRow({ event }: { event: EventSummary }) {
  const { id, settings, players, place, my_table } = event;
  const facts = [useGameTitle(settings.game), t().players(players), partText(event)];
  return (
    <a class="table-row panel" href={my_table ? links.table(my_table) : links.event(id)}>
      <span class="table-row-seats woven">
        <Icon name="cup" />
      </span>
      <span class="table-row-words">
        <strong class="table-row-name">{settings.name}</strong>
        <span>{stateText(event)}</span>
        <span>{facts.filter(Boolean).join(" · ")}</span>
      </span>
      {place ? (
        <strong class="event-row-place">{t().place(place)}</strong>
      ) : (
        <span class={my_table ? "btn btn-gold" : "btn"}>{my_table ? t().play : t().look}</span>
      )}
    </a>
  );
}

/** A row leads to its event, or straight to the table where the player has games to play. */
export function EventList({ title, events }: { title: string; events: EventSummary[] }) {
  if (events.length === 0) return null;
  return (
    <>
      <h2 class="section-title">{title}</h2>
      <ul class="tiles">
        {events.map((event) => (
          <li key={event.id}>
            <EventRow event={event} />
          </li>
        ))}
      </ul>
    </>
  );
}
