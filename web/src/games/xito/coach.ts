import { cardName } from "../../cards/notation";
import { defineUnit } from "../../game-kit/houseRules";
import { defineTexts, formatChips, formatPercent } from "../../lib/i18n";
import type { Hint, Move, XiToView } from "../../wire";
import { t } from "./texts";

export { describeReason } from "./reasons";

export const stakes = defineUnit("lần cược", "stake");

export function describeMove({ verb, cards: [card] = [], chips = 0 }: Move): string {
  if (card) return t().show(cardName(card));
  if (verb === "bet" || verb === "raise") return `${t().verbs[verb]} ${formatChips(chips)}`;
  return t().verbs[verb as "fold" | "check" | "call"];
}

export const hasChances = ({ phase }: XiToView) => phase === "betting";

/** Pot odds weigh a call, so they are left out when there is nothing to call. */
export function describeChances(hint: Hint, view: XiToView): string[] {
  const { chance_by_betting, pot_odds } = hint;
  const chance = chance_by_betting ?? hint.chance;
  if (typeof chance !== "number") return [];
  const wording = typeof chance_by_betting === "number" ? t().winChanceByBetting : t().winChance;
  const winning = wording(formatPercent(chance));
  if (!pot_odds || !view.to_call) return [winning];
  return [winning, t().potOdds(pot_odds < 0.01 ? "<1%" : formatPercent(pot_odds))];
}

export const puzzleThemes = defineTexts({
  vi: { last_bet: "Vòng cược cuối", raised: "Khi bị tố lại", all_in: "Theo hay úp khi tất tay" },
  en: { last_bet: "The last round", raised: "Facing a raise", all_in: "Call or fold an all-in" },
});
