import { cardTexts, rankOf } from "../../../cards";
import { applying, type Block, figures, type Section } from "../../../game-kit";
import { defineTexts } from "../../../lib/i18n";
import type { XiToRules } from "../../../wire";
import { SUITS } from "../houseRules";

const WHOLE_LADDER = "2h 3c 4d 5s 6d 7s 8h 9c Td Js Qh Kc Ad".split(" ");
/** No card is below an 8, so that every deck has them. */
const HANDS = {
  royal: "Ts Js Qs Ks As",
  straightFlush: "8h 9h Th Jh Qh",
  four: "Qs Qh Qc Qd 8s",
  fullHouse: "Ks Kh Kc 9d 9s",
  flush: "8c 9c Jc Kc Ac",
  straight: "8d 9s Th Jc Qd",
  three: "Ts Th Tc 8d Ks",
  twoPairs: "Ah Ac 9d 9c Js",
  pair: "Jh Js 8c Td Kd",
  high: "8s 9h Tc Qs Ad",
};

/** One card of each of the deck's ranks, from the lowest. */
const ladderOf = ({ deck }: XiToRules) => WHOLE_LADDER.slice(-deck / 4);

const lowestRanks = (rules: XiToRules) => ladderOf(rules).slice(0, 4).map(rankOf);

const hasShortDeck = (rules: XiToRules) => ladderOf(rules).length < WHOLE_LADDER.length;

function tiesOf({ ties, suits }: XiToRules) {
  const [worst, low, high, best] = SUITS[suits];
  return ties === "suit"
    ? {
        ranks: `K${worst} K${low} 8h > Q${best} Q${high} Ac`,
        suits: `Q${best} Q${high} 8c > Q${worst} Q${low} Ah`,
      }
    : {
        ranks: `Q${worst} Q${low} Ah > Q${best} Q${high} Kc`,
        suits: `K${best} K${worst} 9d > K${high} K${low} 9s`,
      };
}

const order = defineTexts({
  vi: {
    title: "Lá nào lớn hơn?",
    says: (lowest: string, suits: string) =>
      `*${lowest} nhỏ nhất, A lớn nhất.* Chất từ nhỏ đến lớn: ${suits}.`,
  },
  en: {
    title: "Which card is higher?",
    says: (lowest, suits) =>
      `*${lowest} is lowest and the ace is highest.* Suits, from the lowest: ${suits}.`,
  },
});

export function describeCards(rules: XiToRules): Section {
  const suits = SUITS[rules.suits];
  const [lowest = ""] = lowestRanks(rules);
  return {
    title: order().title,
    blocks: [
      { ladder: ladderOf(rules).join(" ") },
      order().says(lowest, suits.map((suit) => cardTexts().suits[suit]).join(", ")),
      { ladder: suits.map((suit) => `A${suit}`).join(" ") },
    ],
  };
}

const vi = (rules: XiToRules): Section[] => [
  {
    title: "Thứ tự bài, từ lớn đến nhỏ",
    blocks: applying<Block>(
      figures(HANDS, {
        royal: ["1. Thùng phá sảnh lớn", "Từ 10 đến A, cùng chất."],
        straightFlush: ["2. Thùng phá sảnh", "Năm lá liên tiếp, cùng chất."],
        four: ["3. Tứ quý", "Bốn lá cùng số."],
        fullHouse: ["4. Cù lũ", "Một sám và một đôi."],
        flush: ["5. Thùng", "Năm lá cùng chất."],
        straight: [
          "6. Sảnh",
          `Năm lá liên tiếp. ${rules.low_straight ? `A-${lowestRanks(rules).join("-")} là sảnh nhỏ nhất, A tính là lá thấp.` : "A chỉ đứng sau K."}`,
        ],
        three: ["7. Sám", "Ba lá cùng số."],
        twoPairs: ["8. Thú", "Hai đôi."],
        pair: ["9. Đôi", "Hai lá cùng số."],
        high: ["10. Mậu thầu", "Không có bộ nào."],
      }),
      hasShortDeck(rules) && `Với bộ ${rules.deck} lá, thùng hiếm hơn cù lũ nhưng vẫn xếp dưới.`,
    ),
  },
  {
    title: "Khi bài cùng loại",
    blocks: [
      rules.ties === "suit"
        ? figures(tiesOf(rules), {
            ranks: [
              "So số của bộ chính",
              "Đôi (đôi lớn, nếu là thú), sám, tứ quý, hoặc lá lớn nhất.",
            ],
            suits: [
              "Bằng nhau thì so chất ngay",
              "Xét chất lớn nhất của bộ đó, không xét các lá còn lại.",
            ],
          })
        : figures(tiesOf(rules), {
            ranks: ["So số trước", "Bộ chính trước, rồi các lá còn lại từ lớn xuống."],
            suits: [
              "Bằng hết mới so chất",
              "Xét chất lớn nhất của đôi (đôi lớn, nếu là thú), hoặc của lá lớn nhất.",
            ],
          }),
      "Vì vậy không bao giờ hoà. Bài ngửa cũng so như thế, nhưng phải đủ năm lá mới tính sảnh hay thùng.",
    ],
  },
];

const en = (rules: XiToRules): Section[] => [
  {
    title: "Hands, best first",
    blocks: applying<Block>(
      figures(HANDS, {
        royal: ["1. Royal flush", "10 to ace in one suit."],
        straightFlush: ["2. Straight flush", "Five in a row, in one suit."],
        four: ["3. Four of a kind", "All four of a rank."],
        fullHouse: ["4. Full house", "Three of a kind and a pair."],
        flush: ["5. Flush", "Five of one suit."],
        straight: [
          "6. Straight",
          `Five in a row. ${rules.low_straight ? `A-${lowestRanks(rules).join("-")} is the lowest, and its ace counts low.` : "The ace is only high."}`,
        ],
        three: ["7. Three of a kind", "Three of a rank."],
        twoPairs: ["8. Two pairs", "Two each of two ranks."],
        pair: ["9. Pair", "Two of a rank."],
        high: ["10. High card", "None of the above."],
      }),
      hasShortDeck(rules) &&
        `With ${rules.deck} cards a flush is rarer than a full house, but ranks below it all the same.`,
    ),
  },
  {
    title: "Two hands of one kind",
    blocks: [
      rules.ties === "suit"
        ? figures(tiesOf(rules), {
            ranks: [
              "The main group's rank comes first",
              "The pair (the higher, of two), three or four, or else the top card.",
            ],
            suits: ["Then its best suit", "The other cards do not count."],
          })
        : figures(tiesOf(rules), {
            ranks: ["Ranks come first", "The main group, then the other cards from the top."],
            suits: [
              "Suits settle the rest",
              "The best suit in the pair (the higher, of two), or else of the top card.",
            ],
          }),
      "So there is never a tie. Up cards compare in the same way, but a straight or flush needs all five cards.",
    ],
  },
];

const texts = defineTexts({ vi, en });

export const describeHands = (rules: XiToRules) => texts()(rules);
