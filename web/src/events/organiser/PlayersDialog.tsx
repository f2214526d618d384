import { useState } from "preact/hooks";
import { useRequest } from "../../net/useRequest";
import { markedNameOf, me, nameOf } from "../../session";
import { Action, Button, Failure, Loading, StackedDialog } from "../../ui";
import type { Entrant, EventStanding, EventView } from "../../wire";
import { allowsReturn, type Changing, changeEvent, fetchEvent } from "../api";
import { noteOn } from "../places";
import { t } from "./texts";

const MOST_LISTED = 50;
/** With fewer, a name is found sooner by eye. */
const SEARCH_FROM = 10;

type Listed = Entrant & Pick<EventStanding, "status" | "mark"> & { is_program?: boolean };

/** People type names without their marks. */
const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("đ", "d");

/** Everybody whom an organiser may act on, by name, which keeps them still while scores change. */
export function rosterOf(
  event: Pick<EventView, "standings" | "removed" | "organisers" | "deputy">,
  search: string,
): Listed[] {
  const gone = (status: "withdrawn" | "removed") => (each: Entrant) => ({
    ...each,
    status,
    mark: status,
  });
  const everybody: Listed[] = [
    ...event.organisers.filter(({ player }) => player === event.deputy).map(gone("withdrawn")),
    ...event.standings,
    ...event.removed.map(gone("removed")),
  ];
  return [...new Map(everybody.map((each) => [each.player, each])).values()]
    .filter(({ name }) => plain(name).includes(plain(search.trim())))
    .sort((a, b) => a.name.localeCompare(b.name, "vi", { numeric: true }));
}

function removalWarning(event: EventView): string {
  if (event.state === "open") return t().removeBeforeStart;
  return `${t().removeWarning} ${allowsReturn(event) ? t().mayReadmit : t().noReadmitting}`;
}

function PlayerRow({ listed, ...props }: Changing & { listed: Listed }) {
  const { event } = props;
  const { player, status, mark } = listed;
  const { maker, deputy, authority } = event;
  const isFirst = authority === "first";
  const isIn = status === "playing";
  const isBusy = event.busy.some((each) => each.player === player);
  // Before the start, an organiser who has withdrawn has no entry.
  const hasEntry = isIn || (status === "withdrawn" && mark !== "out" && event.state === "running");
  const notes = [
    event.organisers.some((each) => each.player === player) && t().isOrganiser,
    isBusy ? t().isBusy : noteOn({ mark }),
  ];
  const mayName = isIn && !deputy && player !== maker && !listed.is_program;
  const removal = `/removals/${player}`;

  return (
    <li>
      <span class="event-roster-name">
        <strong>{markedNameOf(listed)}</strong>
        <small class="hint">{notes.filter(Boolean).join(", ")}</small>
      </span>
      {isFirst && (player === deputy || mayName) && (
        <Button
          tone="quiet"
          onClick={() => changeEvent(props, "PUT", "/deputy", { player: deputy ? null : player })}
        >
          {deputy ? t().dropDeputy : t().nameDeputy}
        </Button>
      )}
      {hasEntry && (isFirst || player !== maker) && player !== me.value?.id && (
        <Action
          label={t().remove}
          question={t().removeTitle(nameOf(listed))}
          warning={removalWarning(event)}
          no={t().notNow}
          act={() => changeEvent(props, "PUT", removal)}
        />
      )}
      {status === "removed" && allowsReturn(event) && (
        <Button onClick={() => changeEvent(props, "DELETE", removal)}>{t().readmit}</Button>
      )}
    </li>
  );
}

/** Where an organiser removes a player, readmits one, or names a second organiser. */
export function PlayersDialog({ onClose, ...props }: Changing & { onClose: () => void }) {
  const { event } = props;
  const [search, setSearch] = useState("");
  // The page has only the top of a long list.
  const whole = useRequest(() => fetchEvent(event.id), [event.players, event.removed.length]);
  const roster = whole.value && rosterOf({ ...event, standings: whole.value.standings }, search);
  return (
    <StackedDialog title={t().players} onClose={onClose}>
      {event.authority === "first" && <p class="hint">{t().deputyHint}</p>}
      {(search || event.players >= SEARCH_FROM) && (
        <input
          class="input"
          type="search"
          value={search}
          placeholder={t().search}
          aria-label={t().search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      )}
      {whole.failure && <Failure code={whole.failure} onRetry={whole.retry} />}
      {!whole.failure && !roster && <Loading />}
      {roster?.length === 0 && <p>{t().nobody}</p>}
      <ul class="event-roster">
        {roster?.slice(0, MOST_LISTED).map((listed) => (
          <PlayerRow key={listed.player} listed={listed} {...props} />
        ))}
      </ul>
      {roster && roster.length > MOST_LISTED && <p class="hint">{t().onlyFirst(MOST_LISTED)}</p>}
    </StackedDialog>
  );
}
