import { type DescribePayment, nameAt } from "../../game-kit/descriptor";
import { defineTexts } from "../../lib/i18n";

type Reasons = Record<string, (count: number, debtor: string) => string>;

const TWOS = ["a 2", "two 2s", "three 2s", "four 2s"];

const cards = (count: number) => `${count} ${count === 1 ? "card" : "cards"}`;

const t = defineTexts({
  vi: {
    cards_left: (count: number) => `Còn ${count} lá`,
    frozen: () => "Cóng: chưa đánh được lá nào",
    frozen_extra: () => "Phần phạt thêm vì bị cóng",
    foul: (count: number, debtor: string) => `Đền báo 1: ${count} lá của ${debtor}`,
    twos_left: (count: number) => `Thối 2: còn giữ ${count} con 2`,
    quads_left: (count: number) => `Thối ${count} tứ quý`,
    chop: () => "Bị tứ quý chặt",
    out_on_twos: (count: number) => `Về bằng 2: đền ${count} lá đối thủ đã đánh`,
    sam_won: () => "Không chặn được sâm",
    sam_blocked: (count: number) => (count > 1 ? `Đền sâm, tính cho ${count} nhà` : "Đền sâm"),
    sam_on_twos: () => "Báo sâm nhưng về bằng 2",
    instant_win: () => "Thua ăn trắng",
    fee: (percent: number) => `Phí ${percent}% trên phần thắng`,
  },
  en: {
    cards_left: (count: number) => `${cards(count)} left`,
    frozen: () => "Played no card (cóng)",
    frozen_extra: () => "The extra for playing no card (cóng)",
    foul: (count: number, debtor: string) =>
      `Báo 1 foul: pays for the ${cards(count)} that ${debtor} holds`,
    twos_left: (count: number) => `Still holds ${TWOS[count - 1]} (thối 2)`,
    quads_left: (count: number) => `Still holds four of a kind${count > 1 ? ` ×${count}` : ""}`,
    chop: () => "Beaten by four of a kind (chặt)",
    out_on_twos: (count: number) => `Went out on 2s: ${cards(count)} that they played`,
    sam_won: () => "Did not stop the sâm",
    sam_blocked: (count: number) => `Blocked sâm${count > 1 ? `, for ${count} opponents` : ""}`,
    sam_on_twos: () => "Ended the sâm on 2s",
    instant_win: () => "Lost to a winning deal (ăn trắng)",
    fee: (percent: number) => `${percent}% fee on the winnings`,
  },
});

export const describePayment: DescribePayment = ({ reason, count, for_seat }, names) =>
  (t() as Reasons)[reason]?.(count, nameAt(names, for_seat)) ?? reason;
