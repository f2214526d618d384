import { applying, listOf, PLAYERS, type Price, type Section } from "../../../game-kit";
import { sum } from "../../../lib/amounts";
import { defineTexts } from "../../../lib/i18n";
import { HAND_SIZE } from "../fairDeal";
import type { Facts } from "./facts";

const OWN_CARDS = 3;

const t = defineTexts({
  vi: {
    title: "Báo 1",
    announced: {
      table: "Ai còn một lá sẽ được bàn báo cho mọi người.",
      sheet: "Ai còn một lá phải báo cho mọi người.",
    },
    bound: "Nếu bạn đi *ngay trước* người đó, bạn phải giữ cửa:",
    duties: [
      "Đã đánh lá lẻ thì đánh *lá lớn nhất*, dù đi trước hay chặn.",
      "Chặn được lá lẻ thì *không bỏ lượt*, trừ khi bạn chỉ còn đúng một lá 2.",
    ],
    alone: "Chơi hai người thì chỉ mình bạn thua, nên làm khác cũng không phải đền thêm.",
    names: { cards: "Đền báo 1", everything: "Đền làng" },
    foul: "Bạn vẫn được làm khác. Nhưng nếu người đó thắng ngay nước sau,",
    pays: {
      cards: "bạn trả tiền đếm lá thay mọi nhà. Khoản phạt thêm, nếu có, thì ai nấy tự trả.",
      everything: "bạn trả thay mọi nhà tất cả: tiền đếm lá lẫn các khoản phạt thêm.",
    },
    you: `Bạn còn ${OWN_CARDS} lá`,
    holds: (name: string, cards: number) => `${name} còn ${cards} lá`,
    isFrozen: (name: string) => `${name} bị cóng`,
    holdsTwo: (name: string, cards: number) => `${name} còn ${cards} lá có một con 2`,
    youPay: (amount: string) => `Bạn trả ${amount}.`,
    paysOwn: (name: string, amount: string, why: string) => `${name} tự trả ${amount} ${why}.`,
    why: { twos: "thối 2", frozen: "phạt cóng" },
  },
  en: {
    title: "One card left (báo 1)",
    announced: {
      table: "The table announces anybody who is down to one card.",
      sheet: "Anybody who is down to one card says so.",
    },
    bound: "If you play *just before* them, you guard the door:",
    duties: [
      "Any single that you lead or follow with must be *your highest*.",
      "*Do not pass* on a single that you can beat, unless all you hold is one 2.",
    ],
    alone: "With two players you are the only loser, so ignoring this costs nothing more.",
    names: { cards: "Letting them out (đền báo 1)", everything: "Letting them out (đền làng)" },
    foul: "You may ignore this. But if they win on the very next move,",
    pays: {
      cards: "you pay for every loser's cards. Each still pays any penalties of their own.",
      everything: "you pay all that every loser owes: their cards and their penalties.",
    },
    you: `You hold ${OWN_CARDS} cards`,
    holds: (name, cards) => `${name} ${cards}`,
    isFrozen: (name) => `${name} all ten`,
    holdsTwo: (name, cards) => `${name} ${cards} including a 2`,
    youPay: (amount) => `You pay ${amount}.`,
    paysOwn: (name, amount, why) => `${name} pays ${amount} ${why}.`,
    why: { twos: "for the 2", frozen: "for being frozen" },
  },
});

/** The example's other losers, with the stakes that each owes beyond their cards. */
function otherLosers({ rules, players }: Facts) {
  const [, first, second, third] = PLAYERS;
  return [
    { name: first, cards: 4, holds: t().holdsTwo, penalty: rules.twos_left, why: t().why.twos },
    {
      name: second,
      cards: HAND_SIZE,
      holds: t().isFrozen,
      penalty: rules.frozen - HAND_SIZE,
      why: t().why.frozen,
    },
    { name: third, cards: 5, holds: t().holds, penalty: 0, why: "" },
  ].slice(0, players - 2);
}

function describeFoul(facts: Facts): Price {
  const { rules, bare, worth } = facts;
  const losers = otherLosers(facts);
  const paysAll = rules.foul_pays === "everything";
  const owed = [OWN_CARDS, ...losers.map(({ cards, penalty }) => cards + (paysAll ? penalty : 0))];
  return {
    name: t().names[rules.foul_pays],
    rule: `${t().foul} ${t().pays[rules.foul_pays]}`,
    example: applying(
      `${listOf([t().you, ...losers.map(({ name, cards, holds }) => holds(name, cards))])}.`,
      t().youPay(`${owed.map(bare).join(" + ")} = ${worth(sum(owed))}`),
      ...losers.map(
        ({ name, penalty, why }) =>
          !paysAll && penalty > 0 && t().paysOwn(name, worth(penalty), why),
      ),
    ),
  };
}

export const describeOneLeft = (facts: Facts): Section => ({
  title: t().title,
  blocks: [
    `${t().announced[facts.isOnSheet ? "sheet" : "table"]} ${t().bound}`,
    { points: t().duties },
    facts.players > 2 ? { prices: [describeFoul(facts)] } : t().alone,
  ],
});
