import { defineTexts } from "../lib/i18n";
import { links } from "../lib/router";
import { send } from "../net/api";
import { useGameTitle } from "../session";
import { Action, toast } from "../ui";
import type { EventSummary } from "../wire";
import { PaperList, Row } from "./components";

const t = defineTexts({
  vi: {
    title: "Các giải chưa xong",
    none: "Không có giải nào đang mở hay đang đấu.",
    players: (count: number) => `${count} người`,
    open: "Chưa bắt đầu",
    round: (round: number, rounds: number) => `Vòng ${round}/${rounds}`,
    cancel: "Huỷ giải",
    question: (name: string) => `Huỷ giải “${name}”?`,
    warning: "Các ván đang chơi bị huỷ, không ai được xếp hạng, và không mở lại được.",
    cancelled: (name: string) => `Đã huỷ giải “${name}”.`,
  },
  en: {
    title: "Unfinished events",
    none: "No event is open or being played.",
    players: (count) => `${count} ${count === 1 ? "player" : "players"}`,
    open: "Not started",
    round: (round, rounds) => `Round ${round}/${rounds}`,
    cancel: "Cancel event",
    question: (name) => `Cancel “${name}”?`,
    warning: "Its running games are void, nobody gets a place, and it cannot be opened again.",
    cancelled: (name) => `“${name}” is cancelled.`,
  },
});

function EventRow({ event, reload }: { event: EventSummary; reload: () => Promise<void> }) {
  const { id, state, round, players, settings } = event;
  const facts = [
    useGameTitle(settings.game),
    t().players(players),
    state === "open" ? t().open : t().round(round, settings.rounds),
  ];
  async function cancel() {
    await send("POST", `events/${id}/cancel`, {});
    toast(t().cancelled(settings.name));
    await reload();
  }
  return (
    <Row title={<a href={links.event(id)}>{settings.name}</a>} note={facts.join(" · ")}>
      <Action
        label={t().cancel}
        tone="quiet"
        question={t().question(settings.name)}
        warning={t().warning}
        act={cancel}
      />
    </Row>
  );
}

/** Everybody's unfinished events, clubs' too, for an owner who must stop one. */
export function Events() {
  return (
    <PaperList<EventSummary>
      verb="events"
      title={t().title}
      whenEmpty={t().none}
      drawRow={(event, reload) => <EventRow key={event.id} event={event} reload={reload} />}
    />
  );
}
