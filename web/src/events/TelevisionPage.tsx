import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sum } from "../lib/amounts";
import { links, type PageProps } from "../lib/router";
import { useWakeLock } from "../lib/useWakeLock";
import { useGameTitle } from "../session";
import { Qr, useSharedUrl } from "../sharing";
import { BackArrow, IconButton, Notice } from "../ui";
import type { EventView } from "../wire";
import { AWAKE_MINUTES } from "./api";
import { Countdown } from "./Countdown";
import { Followed } from "./Followed";
import { isUnfinished } from "./myEvents";
import { Podium } from "./Podium";
import { Entrants, Standings } from "./Standings";
import { hasResult, headlineOf, outlookOf } from "./status";
import { TableCard } from "./TableCard";
import { t } from "./texts";
import type { LiveEvent } from "./useEvent";
import "./television.css";

const ENTRANTS_A_PAGE = 20;
const STANDINGS_A_PAGE = 16;
const LEADERS = 3;
const TABLES_A_PAGE = 4;
const BLOSSOMS = 18;

const PAGE_MS = 8000;

/** The page that is due after so many turns. The first `pinned` items are on every one. */
export function pageOf<Item>(items: Item[], size: number, turns: number, pinned = 0) {
  const pages = Math.max(1, Math.ceil((items.length - pinned) / (size - pinned)));
  const page = turns % pages;
  const start = pinned + page * (size - pinned);
  const shown = [...items.slice(0, pinned), ...items.slice(start, start + size - pinned)];
  return { shown, page: page + 1, pages };
}

/** Turns through a list by itself. */
function usePages<Item>(items: Item[], size: number, pinned = 0) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((now) => now + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return pageOf(items, size, turns, pinned);
}

interface Props {
  event: EventView;
}

function Sheet(props: { title: string; page: number; pages: number; children: ComponentChildren }) {
  return (
    <section class="tv-sheet paper">
      <h2>
        {props.title}
        {props.pages > 1 && <small>{t().page(props.page, props.pages)}</small>}
      </h2>
      {props.children}
    </section>
  );
}

function Invitation({ event: { id, club } }: Props) {
  const { url, warning, membersOnly } = useSharedUrl(links.event(id));
  return (
    <section class="tv-mat tv-invitation woven printed">
      <h2>{t().scanToEnter}</h2>
      <Qr text={url} label={t().qr} />
      <strong class="invite-code">{id}</strong>
      <p>{warning ?? membersOnly ?? (club ? t().clubOnly(club.name) : url)}</p>
    </section>
  );
}

function PagedEntrants({ event }: Props) {
  const { shown, ...paging } = usePages(event.standings, ENTRANTS_A_PAGE);
  return (
    <Sheet title={t().entrants(event.players)} {...paging}>
      <Entrants rows={shown} />
    </Sheet>
  );
}

function PagedStandings({ event }: Props) {
  const { shown, ...paging } = usePages(event.standings, STANDINGS_A_PAGE, LEADERS);
  return (
    <Sheet title={t().standings} {...paging}>
      <div class="tv-rows" style={{ "--rows": Math.min(event.players, STANDINGS_A_PAGE) }}>
        <Standings rows={shown} />
      </div>
    </Sheet>
  );
}

function PagedTables({ event: { tables, round, settings } }: Props) {
  const { shown, ...paging } = usePages(tables, TABLES_A_PAGE);
  return (
    <Sheet title={settings.is_match ? t().matchTable : t().tablesOf(round)} {...paging}>
      <ul
        class="event-tables"
        data-few={tables.length <= 2 || undefined}
        style={{ "--seats": settings.seats }}
      >
        {shown.map((table) => (
          <TableCard key={table.number} table={table} games={settings.games_per_round} />
        ))}
      </ul>
    </Sheet>
  );
}

function Celebration({ event }: Props) {
  return (
    <section class="tv-mat tv-celebration woven printed">
      <div class="tv-blossoms" aria-hidden="true">
        {Array.from({ length: BLOSSOMS }, (_, index) => (
          // Steps of the golden ratio scatter them evenly, with no pattern to the eye.
          <i key={index} style={{ "--across": (index * 0.618) % 1, "--down": index / BLOSSOMS }} />
        ))}
      </div>
      <Podium standings={event.standings} />
    </section>
  );
}

function Halves({ event }: Props) {
  if (event.state === "open") {
    return (
      <>
        <Invitation event={event} />
        <PagedEntrants event={event} />
      </>
    );
  }
  if (event.state !== "running" && !hasResult(event)) return <Notice text={outlookOf(event)} />;
  return (
    <>
      {event.state === "over" ? <Celebration event={event} /> : <PagedTables event={event} />}
      <PagedStandings event={event} />
    </>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
}

/** The room is shown what an onlooker is, whoever's phone or computer is behind the screen. */
function Television({ event: own }: { event: LiveEvent }) {
  const event = { ...own, me: null, my_table: null };
  const { id, settings, state, dueAt } = event;
  const games = sum(event.standings.map((each) => each.games));
  useWakeLock(
    true,
    `${state} ${event.round} ${games}`,
    isUnfinished(event) ? AWAKE_MINUTES : undefined,
  );
  return (
    <div class="tv">
      <header>
        <BackArrow orElse={links.event(id)} />
        <div class="tv-title">
          <h1 class="one-line" style={{ "--letters": settings.name.length }}>
            {settings.name}
          </h1>
          <p>
            {useGameTitle(settings.game)} · {t().plan(settings.rounds, settings.games_per_round)}
          </p>
        </div>
        <p class="tv-headline">
          <strong role="status">{headlineOf(event)}</strong>
          {dueAt !== null && <Countdown dueAt={dueAt} />}
        </p>
        {/* They are not taken there, which would show their cards to the room. */}
        {own.my_table && (
          <a class="btn btn-primary" href={links.table(own.my_table)}>
            {t().toTable}
          </a>
        )}
        {document.fullscreenEnabled && (
          <IconButton icon="screen" label={t().fullScreen} onClick={toggleFullScreen} />
        )}
      </header>
      <p class="tv-upright">{t().turnSideways}</p>
      <main class={state === "running" || hasResult(event) ? "tv-ranks" : undefined}>
        <Halves event={event} />
      </main>
      <footer>
        <p class="one-line">{(state === "open" || state === "running") && outlookOf(event)}</p>
        {state === "running" && event.takes_entries && <strong>{t().lateCode(id)}</strong>}
      </footer>
    </div>
  );
}

export default function TelevisionPage({ subject }: PageProps) {
  return <Followed id={subject}>{({ event }) => <Television event={event} />}</Followed>;
}
