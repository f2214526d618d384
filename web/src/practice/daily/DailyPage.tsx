import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Card, HIDDEN } from "../../cards";
import { formatCalendarDay } from "../../lib/dates";
import { go, links, type PageProps, replacePage } from "../../lib/router";
import { useLiveValue } from "../../net/useLive";
import { me, useGameTitle, useGuestName, useRoom } from "../../session";
import { Failure, Form, Loading, Net, Notice, Page, Tabs } from "../../ui";
import type { Daily, DailyTable } from "../../wire";
import { fetchDaily, hasJustPlayed } from "../api";
import { t } from "../texts";
import { Outcome } from "./Outcome";
import { Results } from "./Results";
import "./daily.css";

interface Props {
  game: string;
  daily: Daily;
}

function timeLeft(endsAt: number): string {
  const minutes = Math.max(1, Math.ceil((endsAt - Date.now() / 1000) / 60));
  return t().duration(Math.floor(minutes / 60), minutes % 60);
}

function Invitation({ game, daily: { deals, today } }: Props) {
  const guest = useGuestName();
  const nets = today.own_nets;
  const begin = () => guest.ensure().then(() => go(links.challenge(game, today.day)));
  return (
    <>
      <ol class="daily-deals" aria-hidden={!nets?.length}>
        {Array.from({ length: deals }, (_, deal) => (
          <li key={deal}>
            {nets?.[deal] === undefined ? (
              <Card card={HIDDEN} />
            ) : (
              <span>
                <small>{t().deal(deal + 1)}</small>
                <Net class="daily-net" chips={nets[deal]} />
              </span>
            )}
          </li>
        ))}
      </ol>
      <p>{t().invitation(deals)}</p>
      <Form label={nets ? t().goOn(nets.length + 1) : t().begin} onSubmit={begin}>
        {guest.field}
      </Form>
    </>
  );
}

interface CardProps {
  label: string;
  game: string;
  day: string;
  remark: ComponentChildren;
  children: ComponentChildren;
}

function DayCard({ label, game, day, remark, children }: CardProps) {
  return (
    <section class="daily-card woven printed" aria-label={label}>
      <header>
        <h2>
          {useGameTitle(game)} · {formatCalendarDay(day)}
        </h2>
        <p>{remark}</p>
      </header>
      {children}
    </section>
  );
}

function Overview({ game, daily }: Props) {
  const { deals, today, yesterday, streak } = daily;
  const player = me.value?.id;
  const outcomeOf = (table: DailyTable) =>
    player !== undefined &&
    table.own_nets?.length === deals && <Outcome {...{ game, table, player, streak }} />;
  const [todays, yesterdays] = [outcomeOf(today), outcomeOf(yesterday)];
  const comesFromYesterday = useMemo(() => hasJustPlayed(game, yesterday.day), [yesterday.day]);
  const isYesterdayFirst = comesFromYesterday || (yesterday.is_own_late && !today.own_nets);
  const yesterdaysCard = yesterdays && (
    <DayCard
      label={t().yesterdaysResult}
      game={game}
      day={yesterday.day}
      remark={yesterday.is_own_late ? t().notRanked : t().yesterdaysResult}
    >
      {yesterdays}
    </DayCard>
  );
  const left = timeLeft(daily.ends_at);
  const remark = (
    <>
      {streak > 0 && <b class="daily-streak">{t().streak(streak)}</b>}{" "}
      {todays ? t().nextIn(left) : t().endsIn(left)}
    </>
  );
  return (
    <div class="daily">
      <div class="stack">
        {yesterday.own_nets && yesterday.own_nets.length < deals && (
          <div class="panel field-row daily-unfinished">
            <p>{t().unfinished}</p>
            <a class="btn btn-gold" href={links.challenge(game, yesterday.day)}>
              {t().finishIt}
            </a>
          </div>
        )}
        {isYesterdayFirst && yesterdaysCard}
        <DayCard label={t().daily} game={game} day={today.day} remark={remark}>
          {todays || <Invitation game={game} daily={daily} />}
        </DayCard>
        {!todays && <p class="daily-aside">{t().terms}</p>}
      </div>
      <div class="stack">
        <Results title={t().today} game={game} table={today} empty={t().nobodyYet} />
        <Results title={t().yesterday} game={game} table={yesterday} empty={t().nobodyPlayed} />
        {!isYesterdayFirst && yesterdaysCard}
      </div>
    </div>
  );
}

export default function DailyPage({ subject }: PageProps) {
  const { games } = useRoom();
  const game = subject || games[0]?.name || "";
  const { value, failure, retry } = useLiveValue("daily", [`daily/${game}`], () =>
    fetchDaily(game),
  );
  useEffect(() => {
    if (!value) return;
    // This phone's clock may be fast, and the day not over yet.
    const timer = setTimeout(retry, Math.max(value.ends_at * 1000 - Date.now(), 60_000));
    return () => clearTimeout(timer);
  }, [value]);

  function content() {
    if (value) return <Overview game={game} daily={value} />;
    if (failure === "not_found") return <Notice text={t().noChallenge} />;
    return failure ? <Failure code={failure} onRetry={retry} /> : <Loading />;
  }

  return (
    <Page title={t().title}>
      <Tabs
        label={t().games}
        options={games.map(({ name }) => name)}
        value={game}
        wordFor={(name) => games.find((each) => each.name === name)?.title}
        onChange={(name) => name !== game && replacePage(links.daily(name))}
      />
      {content()}
    </Page>
  );
}
