import type { ComponentChildren } from "preact";
import { botTexts } from "../../bots";
import { sum } from "../../lib/amounts";
import { links } from "../../lib/router";
import { me } from "../../session";
import { Avatar, Icon, Name, Net } from "../../ui";
import type { DailyRow, DailyScore, DailyTable } from "../../wire";
import { t } from "../texts";

/** The expert's number among the players. */
const EXPERT = 0;

interface DealsProps {
  game: string;
  day: string;
  player: number;
  nets: readonly number[];
  canLookOver: boolean;
}

/** Each deal's score, which leads to how it was played where that may be seen. */
export function DealScores({ game, day, player, nets, canLookOver }: DealsProps) {
  return (
    <ol class="daily-deals">
      {nets.map((net, deal) => {
        const score = (
          <>
            <small>{t().deal(deal + 1)}</small>
            <Net class="daily-net" chips={net} />
          </>
        );
        return (
          <li key={deal}>
            {canLookOver ? (
              <a href={links.dailyReplay(game, day, player, deal)}>
                <span class="sr-only">{t().lookOver} </span>
                {score}
              </a>
            ) : (
              <span>{score}</span>
            )}
          </li>
        );
      })}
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
          <DealScores {...whose} nets={nets} />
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
  const { day, rows, expert, finished, own_nets } = table;
  const whose = (player: number) => ({
    game,
    day,
    player,
    canLookOver: table.has_ended || player === me.value?.id,
  });
  const lineOf = (row: DailyRow) => (
    <Line key={row.player} {...whose(row.player)} score={row}>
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
      {(rows.length > 0 || expert || table.is_own_late) && (
        <ol class="daily-list paper">
          {above.map(lineOf)}
          {expert && (
            <Line key={EXPERT} {...whose(EXPERT)} score={expert}>
              <b class="place" />
              <Avatar name={botTexts().levels.expert} bot />
              <span>
                {botTexts().levels.expert} <small class="hint">{t().aBot}</small>
              </span>
            </Line>
          )}
          {rows.slice(above.length).map(lineOf)}
          {table.is_own_late && own_nets && me.value && (
            <Line {...whose(me.value.id)} score={{ total: sum(own_nets), nets: own_nets }}>
              <b class="place">–</b>
              <Avatar name={me.value.name} avatar={me.value.avatar} />
              <span>
                {t().you} <small class="hint">{t().late}</small>
              </span>
            </Line>
          )}
        </ol>
      )}
      {!rows.length && !table.is_own_late && <p class="daily-aside">{props.empty}</p>}
      {rows.length > 0 && !expert && <p class="daily-aside">{t().expertPlaying}</p>}
    </section>
  );
}
