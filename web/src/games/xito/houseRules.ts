import type { Suit } from "../../cards";
import {
  CHIPS,
  defineUnit,
  formatAmount,
  type HouseRuleWording,
  type Rules,
  type Stakes,
} from "../../game-kit";
import { defineTexts } from "../../lib/i18n";
import type { XiToRules } from "../../wire";
import { HAND_SIZE } from "./fairDeal";

/** A deck has to hold five cards for everybody. */
export const mostSeats = (deck: number) => Math.floor(deck / HAND_SIZE);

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
      none: "không giới hạn",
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
      name: "Sảnh với A thấp",
      about: "A đi với bốn số nhỏ nhất thành sảnh nhỏ nhất, như A-7-8-9-10 ở bộ 32 lá.",
    },
    ties: {
      name: "Bài ngang nhau thì so",
      about: "Chẳng hạn hai nhà cùng đôi K: so tiếp các lá còn lại, hay so ngay chất của đôi.",
      choices: { ranks: "Lá còn lại", suit: "Chất" },
    },
    suits: {
      name: "Chất lớn nhất",
      about: "Từ lớn đến nhỏ là bích, cơ, rô, chuồn; hoặc là cơ, rô, chuồn, bích.",
      choices: { spades: "Bích", hearts: "Cơ" },
    },
    deck: {
      name: "Bộ bài",
      about: "Bộ 28 lá từ 8 đến A, bộ 32 lá từ 7 đến A, bộ 52 lá là đủ cả bộ.",
      choices: { 28: "28 lá", 32: "32 lá", 52: "52 lá" },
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
      none: "no cap",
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
      name: "Ace-low straight",
      about: "An ace and the four lowest ranks make the lowest straight: A-7-8-9-10 with 32 cards.",
    },
    ties: {
      name: "Ties are settled by",
      about: "Between two pairs of kings, say: the other cards, or the best suit in the pair.",
      choices: { ranks: "Other cards", suit: "Suit" },
    },
    suits: {
      name: "Highest suit",
      about: "From the top: spades, hearts, diamonds, clubs; or hearts, diamonds, clubs, spades.",
      choices: { spades: "Spades", hearts: "Hearts" },
    },
    deck: {
      name: "Deck",
      about: "28 cards run from 8 to the ace, 32 from 7, and 52 from 2.",
      choices: { 28: "28 cards", 32: "32 cards", 52: "52 cards" },
    },
  },
});

const presetHints = defineTexts({
  vi: {
    standard: "Chia sao chơi vậy, không tố thì úp bài.",
    popular: "Tự chọn lá ngửa, được xem không tố.",
    southern: "Như Phổ biến, nhưng cơ lớn nhất.",
  },
  en: {
    standard: "Your up card is dealt; bet or fold.",
    popular: "Choose your up card; you may check.",
    southern: "Like Popular, with hearts highest.",
  },
});

const presetNames = defineTexts({ vi: { southern: "Miền Nam" }, en: { southern: "Southern" } });

const reasons = defineTexts({
  vi: {
    minBet: (left: string, stack: string) =>
      `Mức tố ít nhất phải dưới ${left}: mỗi người vào ván với nhiều nhất ${stack}, nên trừ tiền sàn rồi thì tố lần nào cũng thành tất tay.`,
    limit: (least: string) => `Mức tố nhiều nhất không được dưới mức tố ít nhất (${least}).`,
    deck: (cards: number, most: number) =>
      `Bộ ${cards} lá chỉ đủ chia cho ${most} người. Hãy bớt ghế hoặc chọn bộ nhiều lá hơn.`,
  },
  en: {
    minBet: (left, stack) =>
      `The smallest bet must be below ${left}. Nobody brings more than ${stack}, so after the ante every bet would be all-in.`,
    limit: (least) => `The largest bet cannot be below the smallest (${least}).`,
    deck: (cards, most) =>
      `${cards} cards are enough for only ${most} players. Choose fewer seats or a larger deck.`,
  },
});

/** From the lowest. */
export const SUITS: Record<XiToRules["suits"], [Suit, Suit, Suit, Suit]> = {
  spades: ["c", "d", "h", "s"],
  hearts: ["s", "c", "d", "h"],
};

function findConflicts(rules: Rules, seats = 0, stakes?: Stakes): Record<string, string> {
  const conflicts: Record<string, string> = {};
  const least = Number(rules.min_bet);
  const deck = Number(rules.deck);
  if (Number(rules.limit) < least) conflicts.limit = reasons().limit(formatAmount(least, CHIPS));
  if (stakes && least >= stakes.stack - stakes.stake) {
    const chips = (amount: number) => formatAmount(amount, CHIPS);
    conflicts.min_bet = reasons().minBet(chips(stakes.stack - stakes.stake), chips(stakes.stack));
  }
  if (seats > mostSeats(deck)) conflicts.deck = reasons().deck(deck, mostSeats(deck));
  return conflicts;
}

const headings = defineTexts({
  vi: { cards: "Bài", betting: "Tố" },
  en: { cards: "Cards", betting: "Betting" },
});

const groups = () => ({
  [headings().cards]: ["deck", "suits", "choose_upcard", "low_straight", "ties"],
  [headings().betting]: ["min_bet", "limit", "max_raises", "checking"],
});

export const houseRules: HouseRuleWording = {
  rules,
  presetHints,
  presetNames,
  groups,
  units: { min_bet: CHIPS, limit: CHIPS, max_raises: defineUnit("lần", "raise") },
  findConflicts,
};
