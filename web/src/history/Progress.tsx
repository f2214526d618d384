import { useState } from "preact/hooks";
import { formatAmount, type Unit } from "../game-kit";
import { findGame } from "../games";
import { sum } from "../lib/amounts";
import { formatDate, formatTime } from "../lib/dates";
import { formatPercent } from "../lib/i18n";
import { links } from "../lib/router";
import { useLiveValue } from "../net/useLive";
import { canReview, useGameTitle } from "../session";
import { Chart, Failure } from "../ui";
import type { GameProgress, ProgressEntry } from "../wire";
import { fetchProgress } from "./api";
import { t } from "./progressTexts";

const LEAST_CHARTED = 3;

// How a player's latest games compare with those before. Every list has the oldest first.

const RECENT_GAMES = 20;
const SMOOTHED_GAMES = 10;
/** Fewer earlier games than this say too little to compare with. */
const LEAST_BEFORE = 5;

const mean = (values: readonly number[]) => sum([...values]) / values.length;

/** The averages of the latest values and of those before, where there are enough. */
export function compare(values: readonly number[]): { now?: number; before?: number } {
  const earlier = values.slice(0, -RECENT_GAMES);
  return {
    now: values.length ? mean(values.slice(-RECENT_GAMES)) : undefined,
    before: earlier.length < LEAST_BEFORE ? undefined : mean(earlier),
  };
}

/** Each value's average with those just before it, so that one bad game is no cliff. */
export const smooth = (values: readonly number[]) =>
  values.map((_, index) => mean(values.slice(Math.max(0, index + 1 - SMOOTHED_GAMES), index + 1)));

interface TrendProps {
  name: string;
  values: number[];
  format: (average: number) => string;
}

function Trend({ name, values, format }: TrendProps) {
  const { now, before } = compare(values);
  return (
    <div>
      <dt class="hint">{name}</dt>
      <dd>
        {now === undefined ? "–" : format(now)}{" "}
        {before !== undefined && <small>{t().before(format(before))}</small>}
      </dd>
    </div>
  );
}

function Losses({ played, stakes }: { played: ProgressEntry[]; stakes: Unit }) {
  const reviewed = played.filter(({ stakes_lost }) => stakes_lost !== null);
  const losses = reviewed.map(({ stakes_lost }) => stakes_lost ?? 0);
  const format = (loss = 0) => formatAmount(Math.round(loss * 10) / 10, stakes);
  const [from, to] = [reviewed[0]?.ended_at ?? 0, reviewed.at(-1)?.ended_at ?? 0];
  const when = formatDate(from) === formatDate(to) ? formatTime : formatDate;
  const values = smooth(losses);
  return (
    <>
      <dl class="progress-loss">
        <Trend name={t().lost} values={losses} format={format} />
      </dl>
      {losses.length > 0 && <p class="hint">{t().covers(Math.min(losses.length, RECENT_GAMES))}</p>}
      {losses.length >= LEAST_CHARTED && losses.some(Boolean) && (
        <div>
          <h4 class="field-label">{t().chartTitle(Math.min(losses.length, SMOOTHED_GAMES))}</h4>
          <Chart
            description={t().chartInWords(format(values[0]), format(values.at(-1)))}
            series={[{ name: t().lost, values }]}
            ends={[when(from), when(to)]}
          />
        </div>
      )}
    </>
  );
}

function Rates({ played, rates }: { played: ProgressEntry[]; rates: Record<string, string> }) {
  return (
    <div>
      <h4 class="field-label">{t().ratesOver(Math.min(played.length, RECENT_GAMES))}</h4>
      <dl class="progress-rates">
        {Object.entries(rates).map(([mark, name]) => (
          <Trend
            key={mark}
            name={name}
            values={played.map(({ marks }) => Number(marks.includes(mark)))}
            format={formatPercent}
          />
        ))}
      </dl>
    </div>
  );
}

function InGame({ game, played, unreviewed }: GameProgress) {
  const title = useGameTitle(game);
  const coach = findGame(game)?.coach;
  if (!coach?.puzzleThemes) return null;
  return (
    <section class="past-results paper" aria-label={`${t().title}: ${title}`}>
      <h3>{title}</h3>
      {unreviewed > 0 && (
        <p class="progress-note" role="status">
          {t().reviewing(unreviewed)}
        </p>
      )}
      {canReview(game) ? (
        <Losses played={played} stakes={coach.stakes} />
      ) : (
        <p class="hint">{t().noReviews}</p>
      )}
      {coach.rates && <Rates played={played} rates={coach.rates()} />}
      {canReview(game) && (
        <a class="btn btn-gold" href={links.puzzles(`${game}-mistakes`)}>
          {t().practise}
        </a>
      )}
    </section>
  );
}

/** The viewer's own. The server reviews their games only for as long as this follows them. */
export function Progress() {
  const [topics, setTopics] = useState<string[]>([]);
  const { value, failure, retry } = useLiveValue("progress", topics, async () => {
    const answer = await fetchProgress();
    setTopics(answer.games.flatMap((it) => (it.unreviewed ? [`me/reviews/${it.game}`] : [])));
    return answer;
  });
  if (!value) return failure && <Failure code={failure} onRetry={retry} />;
  const games = value.games.filter(({ played }) => played.length);
  if (!games.length) return null;
  return (
    <>
      <h3 class="section-title progress-title">
        {t().title} <small>· {t().onlyYou}</small>
      </h3>
      <div class="tiles">
        {games.map((each) => (
          <InGame key={each.game} {...each} />
        ))}
      </div>
    </>
  );
}
