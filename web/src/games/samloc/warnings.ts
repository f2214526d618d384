/** What a risky move would cost under this table's rules, in one line of the dock. */

import { chipsWord } from "../../game-kit";
import { sum } from "../../lib/amounts";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { Caution, SamLocView } from "../../wire";
import { HAND_SIZE } from "./fairDeal";

/** A caution's `price` is empty where the move costs nothing but the win. */
const t = defineTexts({
  vi: {
    sam: (price: string) => `Hỏng sâm thì đền ${price}`,
    breach: (price: string) => `Không giữ cửa, dễ ${price ? `đền ${price}` : "thua ngay"}`,
    leaves_only_twos: (price: string) =>
      `Sẽ kẹt lá 2, ${price ? `dễ đền ${price}` : "về không thắng"}`,
    stuckOnTwos: "Sẽ kẹt lá 2, dễ phải đền",
    out_on_twos: (price: string) => `Về bằng 2 ${price ? `phải đền ${price}` : "thì không thắng"}`,
  },
  en: {
    sam: (price) => `A failed sâm costs ${price}`,
    breach: (price) => `Báo 1 foul may ${price ? `cost ${price}` : "lose the game"}`,
    leaves_only_twos: (price) => `Only 2s left ${price ? `risks ${price}` : "cannot win"}`,
    stuckOnTwos: "Only 2s left risks a penalty",
    out_on_twos: (price) => `Out on 2s ${price ? `costs ${price}` : "does not win"}`,
  },
});

const priceOf = (stakes: number, { stake }: SamLocView, orMore = "") =>
  `${formatChips(stakes * stake)}${orMore} ${chipsWord()}`;

export const samWarning = (view: SamLocView) =>
  t().sam(priceOf(view.rules.sam * (view.counts.length - 1), view));

/** `held` are the other losers' counts of cards. Their thối is hidden, and so is left out. */
function foulCost({ rules: { foul_pays, frozen } }: SamLocView, held: number[]): number {
  return sum(
    held.map((cards) => (foul_pays === "everything" && cards === HAND_SIZE ? frozen : cards)),
  );
}

function twosCost({ declarer, rules }: SamLocView, held: number[]): number {
  const fixed = declarer === null ? rules.out_on_twos : rules.sam;
  return sum(held.map((cards) => fixed ?? HAND_SIZE - cards));
}

export function cautionWarning({ reason }: Caution, view: SamLocView): string {
  const { counts, rules } = view;
  const next = (view.seat ?? 0) + 1;
  const held = [...counts, ...counts].slice(next, next + counts.length - 1);
  const isFoul = reason === "breach";
  const stakes = isFoul ? foulCost(view, held.slice(1)) : twosCost(view, held);
  const mayRise = isFoul
    ? rules.foul_pays === "everything"
    : reason === "leaves_only_twos" && view.declarer === null && rules.out_on_twos === null;
  if (!stakes && mayRise && !isFoul) return t().stuckOnTwos;
  return t()[reason](stakes ? priceOf(stakes, view, mayRise ? "+" : "") : "");
}
