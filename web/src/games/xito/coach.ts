import { cardName } from "../../cards/notation";
import { defineUnit } from "../../game-kit/houseRules";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { Hint, Move, XiToView } from "../../wire";
import { formatRoughly, formatShare } from "./reasons";
import { t } from "./texts";

export { describeReason } from "./reasons";

export const stakes = defineUnit("lần cược", "stake");

export function describeMove({ verb, cards: [card] = [], chips = 0 }: Move): string {
  if (card) return t().show(cardName(card));
  if (verb === "bet" || verb === "raise") return `${t().verbs[verb]} ${formatChips(chips)}`;
  return t().verbs[verb as "fold" | "check" | "call"];
}

export const hasChances = ({ phase }: XiToView) => phase === "betting";

const chances = defineTexts({
  vi: {
    wins: (chance: string) => `So bài thì thắng ${chance}`,
    needs: (chips: string, pot: string, share: string) =>
      `Theo ${chips} tranh hũ ${pot} cần thắng ${share}`,
  },
  en: {
    wins: (chance) => `Wins ${chance} of showdowns`,
    needs: (chips, pot, share) => `Calling ${chips} for a pot of ${pot} needs ${share}`,
  },
});

/** With more betting to come, the pot odds would make a call look cheaper than it is. */
export function describeChances(hint: Hint, { to_call }: XiToView): string[] {
  const { pot_odds, ends_betting } = hint;
  const chance = hint.chance_by_betting ?? hint.chance;
  if (typeof chance !== "number") return [];
  const wins = chances().wins(formatRoughly(chance));
  if (!pot_odds || !ends_betting) return [wins];
  const pot = formatChips(Math.round(to_call / pot_odds));
  return [wins, chances().needs(formatChips(to_call), pot, formatShare(pot_odds))];
}

export const puzzleThemes = defineTexts({
  vi: { last_bet: "Vòng cược cuối", raised: "Khi bị tố lại", all_in: "Theo hay úp khi tất tay" },
  en: { last_bet: "The last round", raised: "Facing a raise", all_in: "Call or fold an all-in" },
});
