import type { ComponentChildren } from "preact";
import { formatDate, formatTime } from "../lib/dates";
import { formatChips, formatNet, language } from "../lib/i18n";
import { links, type PageProps } from "../lib/router";
import { me, sessionTexts, useGameTitle } from "../session";
import { Avatar, Chart, Loaded, Net, Notice } from "../ui";
import type { GameResults, Missing, Profile } from "../wire";
import { fetchProfile } from "./api";
import { HistoryLayout, NothingYet } from "./components";
import { Places } from "./Places";
import { Progress } from "./Progress";
import { t } from "./texts";

function Figure({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt class="hint">{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function NetChart({ chart, games, net }: GameResults) {
  const [first, last] = [chart[0], chart.at(-1)];
  if (!first || !last || first === last) return null;
  const nets = chart.map((point) => point.net);
  // The server sends the latest games only, and just a whole history begins at nothing.
  const values = chart.length === games ? [0, ...nets] : nets;
  const when = formatDate(first.at) === formatDate(last.at) ? formatTime : formatDate;
  const description = t().chartInWords(
    formatNet(Math.min(...values)),
    formatNet(Math.max(...values)),
    formatNet(net),
  );
  return (
    <div>
      <h4 class="field-label">{t().chartTitle(chart.length)}</h4>
      <Chart
        description={description}
        series={[{ name: t().net, values }]}
        ends={[when(first.at), when(last.at)]}
      />
    </div>
  );
}

function toBeListed({ account, games, opponents }: Missing): string {
  const needs = [
    account && t().needsAccount,
    games > 0 && t().needsGames(games),
    opponents > 0 && t().needsOpponents(opponents),
  ].filter((need) => need !== false);
  return t().toBeListed(new Intl.ListFormat(language.value).format(needs));
}

function Results(results: GameResults) {
  const { game, games, wins, net, rating, rank, rated_games, missing } = results;
  const title = useGameTitle(game);
  return (
    <section class="past-results paper" aria-label={title}>
      <h3>{title}</h3>
      <dl>
        <Figure name={t().games}>{formatChips(games)}</Figure>
        <Figure name={t().wins}>
          {formatChips(wins)} <small>({Math.round((100 * wins) / games)}%)</small>
        </Figure>
        <Figure name={t().net}>
          <Net class="past-net" chips={net} />
        </Figure>
        <Figure name={t().rating}>{rating === null ? "–" : formatChips(rating)}</Figure>
        <Figure name={t().rank}>{rank ?? "–"}</Figure>
        <Figure name={t().ratedCount}>{formatChips(rated_games)}</Figure>
      </dl>
      {rating === null && <p class="hint">{t().unrated}</p>}
      {rating !== null && missing && <p class="hint">{toBeListed(missing)}</p>}
      <NetChart {...results} />
      <a class="btn" href={links.leaders(game)}>
        {t().leadersOf(title)}
      </a>
    </section>
  );
}

function Player({ id, name, avatar, is_program, joined_at, results }: Profile) {
  const isMe = id === me.value?.id;
  const Empty = isMe ? NothingYet : Notice;
  return (
    <>
      <div class="past-player past-who panel">
        <Avatar name={name} avatar={avatar} bot={is_program} />
        <div class="past-words">
          <h2>{name}</h2>
          {is_program && <p>{sessionTexts().isProgram}</p>}
          <p>{t().joined(formatDate(joined_at))}</p>
        </div>
        {isMe && (
          <a class="btn btn-quiet" href={links.account}>
            {t().account}
          </a>
        )}
      </div>
      {!results.length && <Empty text={t().noResults} />}
      <div class="tiles">
        {results.map((each) => (
          <Results key={each.game} {...each} />
        ))}
        {results.length > 0 && (
          <div>
            <p class="panel door-words">
              <b>{t().aboutRating}</b> <small>{t().howRated}</small>
            </p>
          </div>
        )}
      </div>
      {isMe && <Progress />}
      <Places player={id} />
    </>
  );
}

export default function ProfilePage({ subject }: PageProps) {
  return (
    <HistoryLayout section="profile" isForeign={subject !== String(me.value?.id)}>
      <Loaded load={() => fetchProfile(subject)}>{(profile) => <Player {...profile} />}</Loaded>
    </HistoryLayout>
  );
}
