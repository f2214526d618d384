import { useState } from "preact/hooks";
import { useRequest } from "../net/useRequest";
import { fetchEvent } from "../session/events";
import { markedNameOf, nameOf } from "../session/names";
import { me } from "../session/session";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { StackedDialog } from "../ui/Dialog";
import { Failure, Loading } from "../ui/Notice";
import type { EventView } from "../wire";
import { SHORT_LIST } from "./api";
import type { EventProps } from "./Followed";
import { t } from "./organiserTexts";
import { type Listed, rosterOf } from "./roster";
import { allowsReturn } from "./status";
import { t as common } from "./texts";
import { useChange } from "./useChange";

/** With fewer, a name is found sooner by eye. */
const SEARCH_FROM = 10;

function removalWarning(event: EventView): string {
  if (event.state === "open") return t().removeBeforeStart;
  return `${t().removeWarning} ${allowsReturn(event) ? t().mayReadmit : t().noReadmitting}`;
}

function PlayerRow({ listed, ...props }: EventProps & { listed: Listed }) {
  const { event } = props;
  const { player, status } = listed;
  const { change, isBusy } = useChange(props);
  const [isAsking, setAsking] = useState(false);
  const [first, second] = event.organisers.map((each) => each.player);
  const mayName = me.value?.id === first && player !== first;
  const isIn = status === "playing";
  // Before the start, an organiser who has withdrawn has no entry.
  const hasEntry = isIn || (status === "withdrawn" && event.state === "running");
  const notes = [
    (player === first || player === second) && t().isOrganiser,
    !isIn && common().statuses[status],
  ];

  function remove() {
    setAsking(false);
    change("PUT", `/removals/${player}`);
  }

  return (
    <li>
      <span class="event-roster-name">
        <strong>{markedNameOf(listed)}</strong>
        <small class="hint">{notes.filter(Boolean).join(", ")}</small>
      </span>
      {mayName && (player === second || (isIn && !second && !listed.is_program)) && (
        <Button
          tone="quiet"
          disabled={isBusy}
          onClick={() => change("PUT", "/deputy", { player: second ? null : player })}
        >
          {second ? t().dropDeputy : t().nameDeputy}
        </Button>
      )}
      {hasEntry && player !== first && player !== me.value?.id && (
        <Button disabled={isBusy} onClick={() => setAsking(true)}>
          {t().remove}
        </Button>
      )}
      {status === "removed" && allowsReturn(event) && (
        <Button disabled={isBusy} onClick={() => change("DELETE", `/removals/${player}`)}>
          {t().readmit}
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={t().removeTitle(nameOf(listed))}
          warning={removalWarning(event)}
          yes={t().remove}
          no={t().notNow}
          onYes={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

/** Where an organiser removes a player, readmits one, or names a second organiser. */
export function PlayersDialog({ onClose, ...props }: EventProps & { onClose: () => void }) {
  const { event } = props;
  const [search, setSearch] = useState("");
  // The page has only the top of a long list.
  const whole = useRequest(() => fetchEvent(event.id), [event.players, event.removed.length]);
  const roster = whole.value && rosterOf({ ...event, standings: whole.value.standings }, search);
  return (
    <StackedDialog title={t().players} onClose={onClose}>
      {event.organisers[0]?.player === me.value?.id && <p class="hint">{t().deputyHint}</p>}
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
        {roster?.slice(0, SHORT_LIST).map((listed) => (
          <PlayerRow key={listed.player} listed={listed} {...props} />
        ))}
      </ul>
      {roster && roster.length > SHORT_LIST && <p class="hint">{t().onlyFirst(SHORT_LIST)}</p>}
    </StackedDialog>
  );
}
