import { botTexts } from "../../bots";
import { formatAmount, POINTS } from "../../game-kit";
import { sum } from "../../lib/amounts";
import { formatCalendarDay } from "../../lib/dates";
import { formatNet } from "../../lib/i18n";
import { links } from "../../lib/router";
import { useGameTitle } from "../../session";
import { ShareLink } from "../../sharing";
import { Opener } from "../../ui";
import type { DailyTable } from "../../wire";
import { Comparison } from "../Comparison";
import { t } from "../texts";
import { DealScores } from "./Results";

/** By the sign of the difference from the expert. A deal's own score would hint at its cards. */
const SQUARES = ["🟥", "🟨", "🟩"];

/** A finished challenge in a few lines for a chat. It tells nothing of any deal's cards. */
export function describeResult(gameTitle: string, table: DailyTable, streak: number): string {
  const nets = table.own_nets ?? [];
  const total = sum(nets);
  const title = t().shareTitle(gameTitle, formatCalendarDay(table.day));
  const lines = [
    table.is_own_late ? `${title} ${t().late}` : title,
    `${formatNet(total)} ${POINTS(Math.abs(total))}`,
  ];
  const experts = table.expert?.nets;
  if (experts) {
    const gain = total - sum(experts);
    lines[1] += ` · ${t().againstExpert(Math.sign(gain), formatAmount(Math.abs(gain), POINTS))}`;
    lines.push(
      nets.map((net, deal) => SQUARES[1 + Math.sign(net - (experts[deal] ?? 0))]).join(""),
    );
  }
  if (streak > 1) lines.push(`🔥 ${t().streak(streak)}`);
  return lines.join("\n");
}

interface Props {
  game: string;
  table: DailyTable;
  player: number;
  streak: number;
}

/** The result of a challenge that the player has finished, today's or yesterday's. */
export function Outcome({ game, table, player, streak }: Props) {
  const title = useGameTitle(game);
  const { day, expert, rows, finished } = table;
  const nets = table.own_nets ?? [];
  const scores: [string, number][] = [[t().you, sum(nets)]];
  if (expert) scores.push([botTexts().levels.expert, expert.total]);
  const gain = sum(nets) - (expert?.total ?? 0);
  const place = rows.find((row) => row.player === player)?.place;
  const verdicts = [
    expert && t().againstExpert(Math.sign(gain), formatAmount(Math.abs(gain), POINTS)),
    place && finished > 1 && t().place(place, finished),
  ];
  return (
    <>
      <Comparison scores={scores} verdict={verdicts.filter(Boolean).join(" · ")} />
      <DealScores game={game} day={day} player={player} nets={nets} canLookOver />
      <p class="hint">{table.has_ended ? t().tapToSeeAll : t().tapToLookOver}</p>
      <Opener label={t().share} tone="primary" icon="share">
        {() => (
          <div class="form">
            <ShareLink
              link={links.daily(game)}
              label={t().share}
              text={describeResult(title, table, streak)}
            />
            <p class="hint">{t().aboutSharing}</p>
          </div>
        )}
      </Opener>
    </>
  );
}
