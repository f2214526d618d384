import { formatAmount, POINTS } from "../game-kit/houseRules";
import { formatCalendarDay } from "../lib/dates";
import { formatNet } from "../lib/i18n";
import { sum } from "../lib/sum";
import type { DailyTable } from "../wire";
import { t } from "./texts";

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
