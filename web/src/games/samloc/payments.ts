import { nameAt, type PaymentWording } from "../../game-kit";
import { defineTexts } from "../../lib/i18n";
import type { Payment } from "../../wire";

interface Facts {
  /** What the reason counts: cards, 2s, opponents, or a chặt's place in its chain. */
  count: number;
  /** What was owed, in stakes. In Vietnamese those are "lá". */
  stakes: number;
  /** The loser whose debt it was, if a báo 1 offender pays it. */
  debtor: string;
}

type Reasons = Record<string, (facts: Facts) => string>;

const TWOS = ["a 2", "two 2s", "three 2s", "four 2s"];

const cards = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

const quads = (count: number) => `four of a kind${count > 1 ? ` ×${count}` : ""}`;

const several = (count: number, noun: string) => (count > 1 ? ` (${count} ${noun})` : "");

const ownDebts = defineTexts<Reasons>({
  vi: {
    cards_left: ({ count }) => `Còn ${count} lá`,
    frozen: ({ stakes }) => `Cóng: ${stakes} lá`,
    frozen_extra: ({ stakes }) => `Cóng: phạt thêm ${stakes} lá`,
    twos_left: ({ count, stakes }) => `Thối 2${several(count, "con")}: ${stakes} lá`,
    quads_left: ({ count, stakes }) => `Thối tứ quý${several(count, "bộ")}: ${stakes} lá`,
    chop: ({ stakes }) => `Bị tứ quý chặt: ${stakes} lá`,
    chop_doubled: ({ count, stakes }) =>
      `Bị chặt chồng, lần chặt thứ ${count}: gấp đôi ${stakes / 2} lá thành ${stakes} lá`,
    chop_stacked: ({ count, stakes }) =>
      `Bị chặt chồng, lần chặt thứ ${count}: ${count} × ${stakes / count} = ${stakes} lá`,
    chop_returned: () => "Bị chặt chồng nên trả lại tiền vừa chặt được",
    out_on_twos: ({ count }) => `Về bằng 2: đền ${count} lá đối thủ đã đánh`,
    out_on_twos_fixed: ({ stakes }) => `Về bằng 2: đền mỗi nhà ${stakes} lá`,
    sam_won: ({ stakes }) => `Không chặn được sâm: ${stakes} lá`,
    sam_blocked: ({ count, stakes }) =>
      `Đền sâm: ${count > 1 ? `${count} nhà × ${stakes / count} = ` : ""}${stakes} lá`,
    sam_on_twos: ({ stakes }) => `Báo sâm nhưng về bằng 2: ${stakes} lá`,
    instant_win: ({ stakes }) => `Thua ăn trắng: ${stakes} lá`,
    fee: ({ count }) => `Phí ${count}% trên phần thắng`,
  },
  en: {
    cards_left: ({ count }) => `${cards(count)} left`,
    frozen: () => "Played no card (cóng)",
    frozen_extra: () => "The extra for playing no card (cóng)",
    twos_left: ({ count }) => `Still holds ${TWOS[count - 1]} (thối 2)`,
    quads_left: ({ count }) => `Still holds ${quads(count)}`,
    chop: () => "Beaten by four of a kind (chặt)",
    chop_doubled: ({ count, stakes }) =>
      `Beaten by chặt ${count} of the chain: twice ${stakes / 2} is ${stakes} stakes`,
    chop_stacked: ({ count, stakes }) =>
      `Beaten by chặt ${count} of the chain: ${count} × ${stakes / count} = ${stakes} stakes`,
    chop_returned: () => "Beaten in turn, so gives back what their own chặt won",
    out_on_twos: ({ count }) => `Went out on 2s: ${cards(count)} that they played`,
    out_on_twos_fixed: () => "Went out on 2s: the same price to each opponent",
    sam_won: () => "Did not stop the sâm",
    sam_blocked: ({ count }) => `Blocked sâm${count > 1 ? `, for ${count} opponents` : ""}`,
    sam_on_twos: () => "Ended the sâm on 2s",
    instant_win: () => "Lost to a winning deal (ăn trắng)",
    fee: ({ count }) => `${count}% fee on the winnings`,
  },
});

const othersDebts = defineTexts<Reasons>({
  vi: {
    foul: ({ count, debtor }) => `Đền báo 1: ${count} lá của ${debtor}`,
    frozen_extra: ({ stakes, debtor }) => `Đền làng: ${debtor} cóng, thêm ${stakes} lá`,
    twos_left: ({ count, stakes, debtor }) =>
      `Đền làng: ${debtor} thối 2${several(count, "con")}, ${stakes} lá`,
    quads_left: ({ count, stakes, debtor }) =>
      `Đền làng: ${debtor} thối tứ quý${several(count, "bộ")}, ${stakes} lá`,
  },
  en: {
    foul: ({ count, debtor }) => `Báo 1 foul: pays for the ${cards(count)} that ${debtor} holds`,
    frozen_extra: ({ debtor }) => `Đền làng: the extra because ${debtor} played no card (cóng)`,
    twos_left: ({ count, debtor }) => `Đền làng: ${debtor} still holds ${TWOS[count - 1]} (thối 2)`,
    quads_left: ({ count, debtor }) => `Đền làng: ${debtor} still holds ${quads(count)}`,
  },
});

const t = defineTexts({
  vi: { chops: "Các lần chặt" },
  en: { chops: "Each chặt" },
});

const CHOP_REASONS = ["chop", "chop_doubled", "chop_stacked", "chop_returned"];

/** Whether the payment was made at a chặt, and so before the game's end. */
export const isForChop = ({ reason }: Payment) => CHOP_REASONS.includes(reason);

export const paymentWording: PaymentWording = {
  describePayment({ reason, count, owed, for_seat }, names, stake) {
    const describe = (for_seat === null ? ownDebts() : othersDebts())[reason];
    return describe?.({ count, stakes: owed / stake, debtor: nameAt(names, for_seat) }) ?? reason;
  },

  findSequence(payments) {
    const steps = payments.filter(isForChop);
    return steps.length > 1 ? { name: t().chops, steps } : undefined;
  },
};
