import { timeZoneName } from "../lib/timeZones";
import { useKept } from "../lib/visits";
import { usePolled } from "../net/usePolled";
import { useRoom } from "../session/room";
import { Net } from "../ui/Net";
import { Failure, Loading, Notice } from "../ui/Notice";
import type { ClubStanding, ClubStandings, CountedEvent } from "../wire";
import { fetchStandings } from "./api";
import { monthName } from "./calendar";
import { PeopleList, Who } from "./components";
import { Medals } from "./Medals";
import type { ClubProps } from "./props";
import { t } from "./texts";
import "../ui/select.css";

const REFRESH_MS = 15_000;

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
  load: () => Promise<ClubStandings>;
  keptAs: string;
}

function League({ load, keptAs }: LeagueProps) {
  const { value, failure, retry } = usePolled(keptAs, load, REFRESH_MS);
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
      <League key={chosen} keptAs={chosen} load={load} />
      <p class="club-footnote">{t().whatCounts(timeZoneName(club.time_zone))}</p>
    </>
  );
}
