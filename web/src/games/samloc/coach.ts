import { rankOf } from "../../cards/notation";
import { formatPercent } from "../../lib/i18n";
import type { Hint, Move, SamLocView } from "../../wire";
import { t } from "./texts";

export { STAKES as stakes } from "./houseRules";
export { describeReason } from "./reasons";

export function describeMove({ verb, cards = [] }: Move): string {
  if (verb === "declare" || verb === "decline" || verb === "pass") return t()[verb];
  return `${t().play} ${cards.map(rankOf).join(" ")}`;
}

export const hasChances = ({ phase, declarer, seat }: SamLocView) =>
  phase === "window" || declarer === seat;

export const describeChances = ({ chance }: Hint) =>
  typeof chance === "number" ? [t().samHolds(formatPercent(chance))] : [];
