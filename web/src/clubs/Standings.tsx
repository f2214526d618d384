import { useState } from "preact/hooks";
import { medalOf, noteOn } from "../events";
import { timeZoneName } from "../lib/dates";
import { language } from "../lib/i18n";
import { links } from "../lib/router";
import { useKept } from "../lib/visits";
import { useLiveValue } from "../net/useLive";
import { useRoom } from "../session";
import { Failure, Loading, Net, Notice } from "../ui";
import type { ClubPlace, ClubStanding, ClubStandings, CountedEvent } from "../wire";
import { type ClubProps, fetchStandings, topicOf } from "./api";
import { PeopleList, Who } from "./components";
import { t } from "./texts";

const SHOWN_AT_FIRST = 2;

/** `month` is as 2027-02. */
export function monthName(month: string): string {
  const [year, number] = month.split("-").map(Number) as [number, number];
  if (language.value === "vi") return `Tháng ${number}/${year}`;
  return new Date(year, number - 1).toLocaleString("en-GB", { month: "long", year: "numeric" });
}

/** A player's places in the club's events, the best first. Each leads to its event. */
function Medals({ places, events }: { places: ClubPlace[]; events: CountedEvent[] }) {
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

function Row({ standing, events }: { standing: ClubStanding; events: CountedEvent[] }) {
  const { place, net, games, wins, places } = standing;
  return (
    <>
      <b class="place" data-place={place}>
        {place ?? "–"}
      </b>
      <Who person={standing} note={games ? t().gamesAndWins(games, wins) : t().onlyEvents} />
      {games > 0 && <Net class="club-net" chips={Math.round(net * 10) / 10} />}
      {places.length > 0 && <Medals places={places} events={events} />}
    </>
  );
}

interface LeagueProps {
  club: string;
  load: () => Promise<ClubStandings>;
  keptAs: string;
}

function League({ club, load, keptAs }: LeagueProps) {
  const { value, failure, retry } = useLiveValue(keptAs, [topicOf(club)], load);
  if (failure) return <Failure code={failure} onRetry={retry} />;
  if (!value) return <Loading />;
  if (value.standings.length === 0) return <Notice text={t().noResults} />;
  return (
    <>
      <p class="club-columns">
        <span>{t().place}</span>
        <span>{t().netInStakes}</span>
      </p>
      <PeopleList label={t().sections.standings} people={value.standings}>
        {(standing) => <Row standing={standing} events={value.events} />}
      </PeopleList>
    </>
  );
}

export function Standings({ club }: ClubProps) {
  const [period = "current", setPeriod] = useKept<string>("period");
  const [game = "all", setGame] = useKept<string>("game");
  const [pastMonths = [], setPastMonths] = useKept<string[]>("past months");
  const chosen = `standings of ${period}, ${game}`;

  async function load() {
    const answer = await fetchStandings(club.id, period, game);
    setPastMonths(() => answer.months.slice(1));
    return answer;
  }

  return (
    <>
      <div class="button-row club-filters">
        <select
          class="input select"
          aria-label={t().period}
          value={period}
          onChange={({ currentTarget }) => setPeriod(() => currentTarget.value)}
        >
          <option value="current">{t().thisMonth}</option>
          <option value="all">{t().allTime}</option>
          {pastMonths.map((month) => (
            <option key={month} value={month}>
              {monthName(month)}
            </option>
          ))}
        </select>
        <select
          class="input select"
          aria-label={t().game}
          value={game}
          onChange={({ currentTarget }) => setGame(() => currentTarget.value)}
        >
          <option value="all">{t().allGames}</option>
          {useRoom().games.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <League club={club.id} key={chosen} keptAs={chosen} load={load} />
      <p class="club-footnote">{t().whatCounts(timeZoneName(club.time_zone))}</p>
    </>
  );
}
