import { t as bots } from "../bots/texts";
import { formatAmount, POINTS } from "../game-kit/houseRules";
import { links } from "../lib/router";
import { sum } from "../lib/sum";
import { useGameTitle } from "../session/room";
import { ShareLink } from "../sharing/ShareLink";
import { Opener } from "../ui/Opener";
import type { DailyTable } from "../wire";
import { Comparison } from "./Comparison";
import { DealScores } from "./Results";
import { describeResult } from "./sharing";
import { t } from "./texts";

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
  if (expert) scores.push([bots().levels.expert, expert.total]);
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
