import { useEffect } from "preact/hooks";
import { usePoints } from "../game-kit";
import { go, links, type PageProps } from "../lib/router";
import { useWakeLock } from "../lib/useWakeLock";
import { useKept } from "../lib/visits";
import { me } from "../session";
import { Qr, ShareLink, useSharedUrl } from "../sharing";
import { BackArrow, Button, Icon, Page } from "../ui";
import type { EventView } from "../wire";
import { AWAKE_MINUTES, SHORT_LIST } from "./api";
import { WithdrawButton } from "./Entering";
import { type EventProps, Followed } from "./Followed";
import { isUnfinished, myEvents } from "./myEvents";
import { Overview } from "./Overview";
import { OrganiserTools } from "./organiser/Organising";
import { withOwn } from "./places";
import { Exports } from "./Result";
import { Rounds } from "./Rounds";
import { Entrants, Standings } from "./Standings";
import { hasGamesLeft, hasResult } from "./status";
import { TableCard } from "./TableCard";
import { TelevisionLink } from "./TelevisionLink";
import { Terms } from "./Terms";
import { t } from "./texts";
import { eventAt, noteEventTable } from "./visitedTables";

function Invitation({ event: { id, club } }: { event: EventView }) {
  const link = links.event(id);
  const { url } = useSharedUrl(link);
  return (
    <section class="event-card paper">
      <h2>{t().invite}</h2>
      <p class="hint">
        {t().inviteHint} {club && t().clubOnly(club.name)}
      </p>
      <ShareLink link={link} label={t().link} />
      <div class="invite-ways woven">
        <p>
          <span class="field-label">{t().code}</span>
          <strong class="invite-code">{id}</strong>
        </p>
        <Qr text={url} label={t().qr} />
      </div>
    </section>
  );
}

interface ListProps {
  event: EventView;
  onShowAll: () => void;
}

function Players({ event, onShowAll }: ListProps) {
  const { standings, players, round } = event;
  const list = { rows: withOwn(standings, event.me?.standing, "player"), own: me.value?.id };
  return (
    <section class="event-card paper">
      <h2>{round ? t().standings : t().entrants(players)}</h2>
      {round ? <Standings {...list} /> : <Entrants {...list} />}
      {standings.length < players && (
        <Button tone="quiet" onClick={onShowAll}>
          {t().showAll(players)}
        </Button>
      )}
    </section>
  );
}

function Tables({ event, onShowAll }: ListProps) {
  const { tables, round, settings, my_table } = event;
  return (
    <section class="event-card paper">
      <h2>{settings.is_match ? t().matchTable : t().tablesOf(round)}</h2>
      <ul class="event-tables">
        {withOwn(tables, event.me?.table, "number").map((table) => (
          <TableCard
            key={table.number}
            table={table}
            games={settings.games_per_round}
            own={me.value?.id}
          >
            {table.code ? (
              <a
                class={table.code === my_table ? "btn btn-gold" : "btn btn-quiet"}
                href={links.table(table.code)}
              >
                {table.code === my_table ? t().play : t().watch}
              </a>
            ) : (
              <span class="event-table-done">
                <Icon name="check" />
              </span>
            )}
          </TableCard>
        ))}
      </ul>
      {tables.length === SHORT_LIST && event.standings.length < event.players && (
        <Button tone="quiet" onClick={onShowAll}>
          {t().allTables}
        </Button>
      )}
    </section>
  );
}

/** Takes the player to each of their tables once, so that they can come back for the standings. */
function useOwnTable({ id, my_table }: EventView): void {
  // In a large event, the player's own list hears of a new round before the event's page does.
  const listed = myEvents.value?.find((event) => event.id === id)?.my_table;
  const table = [my_table, listed].find((code) => code && !eventAt(code));
  useEffect(() => {
    if (!table) return;
    noteEventTable(table, id);
    go(links.table(table));
  }, [table]);
}

function EventScreen({ onShowAll, ...props }: EventProps & ListProps) {
  const { event } = props;
  const { id, state, settings } = event;
  const isOrganiser = event.authority !== null;
  const isLive = isUnfinished(event);
  const isPlaying = hasGamesLeft(event);
  useOwnTable(event);
  usePoints(true);
  // A sleeping phone would miss its table.
  useWakeLock(isPlaying, `${state} ${event.round}`, AWAKE_MINUTES);

  const invitation = event.takes_entries && <Invitation event={event} />;
  const tools = isOrganiser && isLive && <OrganiserTools {...props} />;
  return (
    <Page
      title={settings.is_match ? t().match : t().event}
      corner={<BackArrow orElse={links.home} />}
    >
      <Overview {...props} isOrganiser={isOrganiser} />
      <div class="event-columns">
        <div class="stack">
          {state === "open" ? invitation : tools}
          {state !== "cancelled" && <Players event={event} onShowAll={onShowAll} />}
          {state === "open" && tools}
        </div>
        <div class="stack">
          {state === "running" && !event.is_break && <Tables event={event} onShowAll={onShowAll} />}
          <Rounds event={event} />
          {hasResult(event) && <Exports id={id} />}
          {state === "running" && invitation}
          <Terms event={event} />
          <div class="event-buttons">
            {state !== "cancelled" && !tools && <TelevisionLink id={id} />}
            {isPlaying && <WithdrawButton {...props} />}
          </div>
        </div>
      </div>
    </Page>
  );
}

export default function EventPage({ subject }: PageProps) {
  const [showsAll, setShowsAll] = useKept<boolean>("all");
  return (
    <Followed id={subject} top={showsAll ? undefined : SHORT_LIST}>
      {(props) => <EventScreen {...props} onShowAll={() => setShowsAll(() => true)} />}
    </Followed>
  );
}
