import { CHIPS, defineUnit, formatAmount, type HouseRuleWording } from "../../game-kit/houseRules";
import { defineTexts } from "../../lib/i18n";
import { t } from "./texts";

const rules = defineTexts({
  vi: {
    min_bet: {
      name: "Tố ít nhất",
      about: "Mức nhỏ nhất của một lần tố hay tố thêm, trừ khi tất tay.",
    },
    limit: {
      name: "Tố nhiều nhất",
      about: "Mức lớn nhất của một lần tố hay tố thêm.",
    },
    max_raises: {
      name: "Số lần tố thêm",
      about: "Mỗi vòng được tố thêm mấy lần sau lần tố đầu. Để trống nếu không giới hạn.",
    },
    checking: {
      name: "Được xem, không phải tố",
      about: "Khi chưa ai tố, bạn được bấm Xem để ở lại, thay vì phải tố hoặc úp bài.",
    },
    choose_upcard: {
      name: "Tự chọn lá ngửa",
      about: "Hai lá đầu đều chia úp, rồi mỗi người chọn một lá để lật.",
    },
    low_straight: {
      name: "Sảnh A-7-8-9-10",
      about: "Năm lá này được tính là sảnh nhỏ nhất.",
    },
    ties: {
      name: "Bài ngang nhau thì so",
      about: "Chẳng hạn hai nhà cùng đôi K: so tiếp các lá còn lại, hay so ngay chất của đôi.",
      choices: { ranks: "Lá còn lại", suit: "Chất" },
    },
  },
  en: {
    min_bet: {
      name: "Smallest bet",
      about: "The least that you may bet or raise, unless you go all-in.",
    },
    limit: {
      name: "Largest bet",
      about: "The most that you may bet or raise at once.",
    },
    max_raises: {
      name: "Raises in a round",
      about: "How many may follow the first bet. Leave it empty for no cap.",
    },
    checking: {
      name: "Checking allowed",
      about: "While nobody has bet, you may check instead of betting or folding.",
    },
    choose_upcard: {
      name: "Choose your up card",
      about: "Your first two cards come face down, and you pick the one to show.",
    },
    low_straight: {
      name: "A-7-8-9-10 straight",
      about: "These five cards count as the lowest straight.",
    },
    ties: {
      name: "Ties are settled by",
      about: "Between two pairs of kings, say: the other cards, or the best suit in the pair.",
      choices: { ranks: "Other cards", suit: "Suit" },
    },
  },
});

const presetHints = defineTexts({
  vi: {
    standard: "Không được chọn lá ngửa. Người nói trước phải tố hoặc úp bài.",
    popular: "Tự chọn lá ngửa, được xem khi chưa ai tố, tố ít nhất một lần cược.",
  },
  en: {
    standard: "Your up card is dealt to you, and there is no checking.",
    popular: "Choose your up card, check if you like, and bet from one stake.",
  },
});

export const houseRules: HouseRuleWording = {
  rules,
  presetHints,
  units: { min_bet: CHIPS, limit: CHIPS, max_raises: defineUnit("lần", "raise") },
  findConflicts({ limit, min_bet }): Record<string, string> {
    const least = Number(min_bet);
    return Number(limit) < least ? { limit: t().limitTooLow(formatAmount(least, CHIPS)) } : {};
  },
};
