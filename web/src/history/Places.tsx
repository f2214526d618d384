import { medalOf, noteOn } from "../events";
import { formatDate } from "../lib/dates";
import { links } from "../lib/router";
import { useRequest } from "../net/useRequest";
import { useGameTitle } from "../session";
import { Failure, Icon } from "../ui";
import type { EventPlace } from "../wire";
import { fetchPlaces } from "./api";
import { t } from "./texts";

/** As many as the server sends. */
const MOST_PLACES = 50;

function PlaceRow({ event, name, game, place, mark, players, ended_at }: EventPlace) {
  return (
    <a class="past-row" href={links.event(event)}>
      <b class="past-rank" data-rank={medalOf({ place, mark })} aria-hidden="true">
        {place}
      </b>
      <span class="past-words">
        <b class="past-event">{name}</b>
        <span class="hint">
          {[useGameTitle(game), formatDate(ended_at), noteOn({ mark })].filter(Boolean).join(" · ")}
        </span>
      </span>
      <span class="hint">{t().placeAmong(place, players)}</span>
      <Icon name="next" />
    </a>
  );
}

/** A player's places in events, the latest first. */
export function Places({ player }: { player: number }) {
  const { value, failure, retry } = useRequest(() => fetchPlaces(player));
  if (failure) return <Failure code={failure} onRetry={retry} />;
  if (!value?.places.length) return null;
  return (
    <>
      <h3 class="section-title">{t().places}</h3>
      <ul class="past-list paper">
        {value.places.map((place) => (
          <li key={place.event}>
            <PlaceRow {...place} />
          </li>
        ))}
      </ul>
      {value.places.length === MOST_PLACES && (
        <p class="home-note">{t().latestPlaces(MOST_PLACES)}</p>
      )}
    </>
  );
}
