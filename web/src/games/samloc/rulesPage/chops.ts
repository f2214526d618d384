import { PLAYERS, type Price } from "../../../game-kit";
import { defineTexts } from "../../../lib/i18n";
import { type Facts, stakes } from "./facts";

const t = defineTexts({
  vi: {
    chop: "Chặt",
    price: (price: string) => `Người bị tứ quý chặt trả ngay ${price}.`,
    chain: "Chặt chồng",
    chains: {
      separate: "Người vừa chặt bị chặt lại trong cùng vòng thì vẫn giá ấy, lần nào tính lần đó.",
      double:
        "Trong cùng một vòng, mỗi lần chặt lại đắt gấp đôi lần trước. Khoản đã trả không lấy lại.",
      last: "Trong cùng một vòng, ai bị chặt sau cùng trả cho cả chuỗi. Người bị chặt trước đó được trả lại.",
    },
    chopsTwo: (chopper: string, victim: string) => `${chopper} chặt 2 của ${victim}`,
    chopsBack: (chopper: string) => `${chopper} chặt chồng`,
    pays: (payer: string, payee: string, amount: string) => `${payer} trả ${payee} ${amount}.`,
    returnsAndPays: (payer: string, former: string, back: string, payee: string, amount: string) =>
      `${payer} trả lại ${former} ${back}, rồi trả ${payee} ${amount}.`,
  },
  en: {
    chop: "Chop (chặt)",
    price: (price) => `Whoever is beaten by four of a kind pays ${price} at once.`,
    chain: "Chop on a chop (chặt chồng)",
    chains: {
      separate: "If the chopper is chopped in the same round, each chop is paid by itself.",
      double: "Each further chop in a round costs twice the one before. What was paid stays paid.",
      last: "The last player chopped in a round pays for all its chops, and those before are repaid.",
    },
    chopsTwo: (chopper, victim) => `${chopper} chops ${victim}'s 2`,
    chopsBack: (chopper) => `${chopper} chops that`,
    pays: (payer, payee, amount) => `${payer} pays ${payee} ${amount}.`,
    returnsAndPays: (payer, former, back, payee, amount) =>
      `${payer} gives ${former} back ${back}, and pays ${payee} ${amount}.`,
  },
});

/** The chặt at this place in a chain that goes round the table, counting from 1. */
function describeChop({ rules, players, worth }: Facts, place: number): string {
  const nameAt = (turn: number) => PLAYERS[turn % players] as string;
  const [victim, chopper] = [nameAt(place - 1), nameAt(place)];
  const times = { separate: 1, double: 2 ** (place - 1), last: place }[rules.chop_chain];
  const due = worth(times * rules.chop);
  const payment =
    rules.chop_chain === "last" && place > 1
      ? t().returnsAndPays(victim, nameAt(place - 2), worth((place - 1) * rules.chop), chopper, due)
      : t().pays(victim, chopper, due);
  return `${place === 1 ? t().chopsTwo(chopper, victim) : t().chopsBack(chopper)}: ${payment}`;
}

export function describeChops(facts: Facts): Price[] {
  const { rules, players } = facts;
  if (rules.chop === 0) return [];
  const places = players > 3 ? [1, 2, 3] : [1, 2];
  return [
    { name: t().chop, rule: t().price(stakes(rules.chop)), example: describeChop(facts, 1) },
    {
      name: t().chain,
      rule: t().chains[rules.chop_chain],
      example: places.map((place) => describeChop(facts, place)),
    },
  ];
}
