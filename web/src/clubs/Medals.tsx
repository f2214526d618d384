import { useState } from "preact/hooks";
import { links } from "../lib/router";
import { medalOf, noteOn } from "../session/standings";
import type { ClubPlace, CountedEvent } from "../wire";
import { t } from "./texts";

const SHOWN_AT_FIRST = 2;

/** A player's places in the club's events, the best first. Each leads to its event. */
export function Medals({ places, events }: { places: ClubPlace[]; events: CountedEvent[] }) {
  const [isUnfolded, setUnfolded] = useState(false);
  const shown = isUnfolded ? places : places.slice(0, SHOWN_AT_FIRST);
  const hidden = places.length - shown.length;
  return (
    <div class="club-medals" data-unfolded={isUnfolded || undefined}>
      {shown.map(({ event, place, mark }) => {
        const name = events.find(({ id }) => id === event)?.name ?? "";
        return (
          <a key={event} href={links.event(event)}>
            <span class="sr-only">{t().place} </span>
            <b class="place club-medal" data-place={medalOf({ place, mark })} data-mark={mark}>
              {place}
            </b>{" "}
            <span class="one-line">{mark ? `(${noteOn({ mark })}) ${name}` : name}</span>
          </a>
        );
      })}
      {hidden > 0 && (
        <button type="button" onClick={() => setUnfolded(true)}>
          {t().otherEvents(hidden)}
        </button>
      )}
    </div>
  );
}
