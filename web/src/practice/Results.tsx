import type { ComponentChildren } from "preact";
import { t as bots } from "../bots/texts";
import { links } from "../lib/router";
import { me } from "../session/session";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { Name } from "../ui/Name";
import { Net } from "../ui/Net";
import type { DailyRow, DailyScore, DailyTable } from "../wire";
import { t } from "./texts";

/** The expert's number among the players. */
const EXPERT = 0;

interface DealsProps {
  game: string;
  day: string;
  player: number;
  nets: readonly number[];
}

/** Each deal's score, which leads to how it was played. */
export function DealLinks({ game, day, player, nets }: DealsProps) {
  return (
    <ol class="daily-deals">
      {nets.map((net, deal) => (
        <li key={deal}>
          <a href={links.dailyReplay(game, day, player, deal)}>
            <span class="sr-only">{t().lookOver} </span>
            <small>{t().deal(deal + 1)}</small>
            <Net class="daily-net" chips={net} />
          </a>
        </li>
      ))}
    </ol>
  );
}

interface LineProps extends Omit<DealsProps, "nets"> {
  score: DailyScore;
  children: ComponentChildren;
}

function Line({ score: { total, nets }, children, ...whose }: LineProps) {
  const cells = (
    <>
      {children}
      <Net class="daily-net" chips={total} />
    </>
  );
  return (
    <li
      data-mine={whose.player === me.value?.id || undefined}
      data-expert={whose.player === EXPERT || undefined}
    >
      {nets ? (
        <details>
          <summary class="daily-row">
            {cells}
            <Icon name="next" />
          </summary>
          <DealLinks {...whose} nets={nets} />
        </details>
      ) : (
        <div class="daily-row">{cells}</div>
      )}
    </li>
  );
}

/** A day's table, with the expert's line where its total belongs. */
export function Results(props: { title: string; game: string; table: DailyTable; empty: string }) {
  const { title, game, table } = props;
  const { day, rows, expert, finished } = table;
  const lineOf = (row: DailyRow) => (
    <Line key={row.player} game={game} day={day} player={row.player} score={row}>
      <b class="place" data-place={row.place}>
        {row.place}
      </b>
      <Avatar name={row.name} avatar={row.avatar} />
      <Name name={row.name} />
    </Line>
  );
  const above = rows.filter(({ total }) => !expert || total >= expert.total);
  return (
    <section class="daily-results" aria-label={title}>
      <h2 class="section-title">
        {title} {finished > 0 && <small>{t().finished(finished)}</small>}
      </h2>
      {(rows.length > 0 || expert) && (
        <ol class="daily-list paper">
          {above.map(lineOf)}
          {expert && (
            <Line key={EXPERT} game={game} day={day} player={EXPERT} score={expert}>
              <b class="place" />
              <Avatar name={bots().levels.expert} bot />
              <span>
                {bots().levels.expert} <small class="hint">{t().aBot}</small>
              </span>
            </Line>
          )}
          {rows.slice(above.length).map(lineOf)}
        </ol>
      )}
      {!rows.length && <p class="daily-aside">{props.empty}</p>}
      {rows.length > 0 && !expert && <p class="daily-aside">{t().expertPlaying}</p>}
    </section>
  );
}
