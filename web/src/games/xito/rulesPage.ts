import {
  applying,
  figures,
  type Price,
  type RulesText,
  type Section,
  type Terms,
} from "../../game-kit/rulesPage";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { XiToRules } from "../../wire";

const RANKS = { ladder: "7s 8h 9c Td Js Qh Kc Ad" };
const SUITS = { ladder: "Ac Ad Ah As" };
const DEAL = { first: "?? Kh", last: "?? Kh 9s Kc 7d" };
const HANDS = {
  royal: "Ts Js Qs Ks As",
  straightFlush: "7h 8h 9h Th Jh",
  four: "Qs Qh Qc Qd 8s",
  fullHouse: "Ks Kh Kc 9d 9s",
  flush: "7c 8c Jc Kc Ac",
  straight: "8d 9s Th Jc Qd",
  three: "Ts Th Tc 7d Ks",
  twoPairs: "Ah Ac 9d 9c Js",
  pair: "Jh Js 7c Td Kd",
  high: "7s 9h Tc Qs Ad",
};
const TIES = { ranks: "Qc Qd Ah > Qs Qh Kc", suits: "Ks Kc 9d > Kh Kd 9s" };
const SUIT_TIES = { ranks: "Kc Kd 7h > Qs Qh Ac", suits: "Qs Qh 8c > Qc Qd Ah" };

interface Facts extends Terms<XiToRules> {
  /** A bet and a raise that the rules allow, for the examples. */
  bet: number;
  raise: number;
}

const vi = ({ rules, stake, bet, raise, turnSeconds, isAtTable }: Facts): RulesText => ({
  aim: "Từ 2 đến 6 người, bộ 32 lá, mỗi người một lá úp và bốn lá ngửa. *Bài lớn nhất, hoặc người cuối cùng chưa úp bài, ăn cả hũ.*",
  sections: applying<Section>(
    {
      title: "Lá nào lớn hơn?",
      blocks: [
        RANKS,
        "*7 nhỏ nhất, A lớn nhất.* Chất từ nhỏ đến lớn: chuồn (tép), rô, cơ, bích.",
        SUITS,
      ],
    },
    {
      title: "Một ván diễn ra thế nào",
      blocks: [
        {
          steps: [
            `*Đặt tiền sàn*: mỗi người bỏ 1 lần cược vào hũ, rồi nhận ${rules.choose_upcard ? "hai lá úp và *tự chọn một lá để lật*. Lá còn lại là lá tẩy" : "một lá tẩy và một lá ngửa"}.`,
            "*Tố một vòng*, ngược chiều kim đồng hồ. Ai có bài ngửa lớn nhất nói trước.",
            "*Nhận thêm một lá ngửa* rồi tố tiếp, đến khi đủ năm lá. Tất cả có bốn vòng tố.",
            "*So bài*: những người còn lại lật tẩy. Nếu chỉ còn một người, người đó ăn hũ ngay mà không phải lật.",
          ],
        },
        figures(DEAL, {
          first: ["Vòng đầu", "Chỉ mình bạn biết lá tẩy của bạn."],
          last: ["Vòng cuối", "Cả bàn thấy bốn lá ngửa."],
        }),
      ],
    },
    {
      title: "Thứ tự bài, từ lớn đến nhỏ",
      blocks: [
        figures(HANDS, {
          royal: ["1. Thùng phá sảnh lớn", "Từ 10 đến A, cùng chất."],
          straightFlush: ["2. Thùng phá sảnh", "Năm lá liên tiếp, cùng chất."],
          four: ["3. Tứ quý", "Bốn lá cùng số."],
          fullHouse: ["4. Cù lũ", "Một sám và một đôi."],
          flush: ["5. Thùng", "Năm lá cùng chất."],
          straight: [
            "6. Sảnh",
            `Năm lá liên tiếp. ${rules.low_straight ? "A-7-8-9-10 là sảnh nhỏ nhất." : "A chỉ đứng sau K."}`,
          ],
          three: ["7. Sám", "Ba lá cùng số."],
          twoPairs: ["8. Thú", "Hai đôi."],
          pair: ["9. Đôi", "Hai lá cùng số."],
          high: ["10. Mậu thầu", "Không có bộ nào."],
        }),
      ],
    },
    {
      title: "Khi bài cùng loại",
      blocks: [
        rules.ties === "suit"
          ? figures(SUIT_TIES, {
              ranks: [
                "So số của bộ chính",
                "Đôi (đôi lớn, nếu là thú), sám, tứ quý, hoặc lá lớn nhất.",
              ],
              suits: [
                "Bằng nhau thì so chất ngay",
                "Xét chất lớn nhất của bộ đó, không xét các lá còn lại.",
              ],
            })
          : figures(TIES, {
              ranks: ["So số trước", "Bộ chính trước, rồi các lá còn lại từ lớn xuống."],
              suits: [
                "Bằng hết mới so chất",
                "Xét chất lớn nhất của đôi (đôi lớn, nếu là thú), hoặc của lá lớn nhất.",
              ],
            }),
        "Vì vậy không bao giờ hoà. Bài ngửa cũng so như thế, nhưng phải đủ năm lá mới tính sảnh hay thùng.",
      ],
    },
    {
      title: "Tố, theo và úp bài",
      blocks: [
        `Chưa ai tố thì bạn ${rules.checking ? "*xem, tố hoặc úp bài*" : "phải *tố hoặc úp bài*"}. Đã có người tố thì bạn *${rules.max_raises === 0 ? "theo hoặc úp bài*: bàn này không có tố thêm" : "theo, tố thêm hoặc úp bài*"}. Các ví dụ dùng mức cược ${formatChips(stake)} xu.`,
        {
          prices: applying<Price>(
            rules.checking && {
              name: "Xem",
              rule: "Ở lại mà không tố, khi vòng này chưa ai tố.",
              example: "Cả bàn cùng xem: hết vòng, không ai mất thêm xu.",
            },
            {
              name: "Tố",
              rule: `Ra giá cho vòng này, từ ${formatChips(rules.min_bet)} đến ${formatChips(rules.limit)} xu.`,
              example: `An tố ${formatChips(bet)}: ai muốn ở lại phải bỏ ${formatChips(bet)} xu.`,
            },
            {
              name: "Theo",
              rule: "Bỏ thêm cho bằng giá để chơi tiếp.",
              example:
                rules.max_raises === 0
                  ? `An tố ${formatChips(bet)}: theo mất ${formatChips(bet)} xu.`
                  : `Bạn đã bỏ ${formatChips(bet)}, giá lên ${formatChips(bet + raise)}: theo mất thêm ${formatChips(raise)} xu.`,
            },
            rules.max_raises !== 0 && {
              name: "Tố thêm",
              rule: `Theo rồi nâng giá. Phần nâng có cùng giới hạn như khi tố.${rules.max_raises ? ` Mỗi vòng tối đa ${formatChips(rules.max_raises)} lần.` : ""}`,
              example: `An tố ${formatChips(bet)}, bạn tố thêm ${formatChips(raise)}: bạn bỏ vào ${formatChips(bet + raise)} xu.`,
            },
            {
              name: "Úp bài",
              rule: "Bỏ ván này. Không ai biết lá tẩy của bạn.",
              example: `Đã đặt sàn ${formatChips(stake)} và theo ${formatChips(bet)}: bạn mất ${formatChips(stake + bet)} xu.`,
            },
          ),
        },
        `Vòng tố kết thúc khi ai còn bài cũng đã nói và bỏ đủ giá, hoặc đã tất tay. Hết ${turnSeconds} giây, bàn ${rules.checking ? "xem thay bạn nếu chưa ai tố, còn không thì úp bài" : "úp bài thay bạn"}. Không có phí.`,
      ],
    },
    {
      title: "Tất tay và hũ phụ",
      blocks: [
        {
          points: [
            "Không đủ xu để theo? Bạn bỏ hết số còn lại và *vẫn được so bài*. Nếu bạn lẽ ra nói trước, người kế tiếp còn xu sẽ nói.",
            "Chỉ khi tất tay mới được tố dưới mức tối thiểu. Ai đã nói rồi chỉ được tố thêm khi giá đã tăng ít nhất bằng mức tối thiểu.",
            "Không được tố khi không đối thủ nào còn xu để trả cao hơn giá hiện tại. Không còn ai để tố thì bài được chia nốt.",
          ],
        },
        {
          prices: [
            {
              name: "Hũ phụ",
              rule: "Bạn chỉ ăn của mỗi người tối đa bằng số mình đã bỏ vào. Phần dư thành hũ phụ cho những ai góp vào đó. Xu không ai theo được trả lại.",
              example: `An tất tay ${formatChips(10 * stake)}; Bình và Chi mỗi người bỏ ${formatChips(20 * stake)}. Cả ba tranh hũ chính ${formatChips(30 * stake)} xu. Chỉ Bình và Chi tranh hũ phụ ${formatChips(20 * stake)} xu.`,
            },
          ],
        },
      ],
    },
    !isAtTable && {
      title: "Luật bàn",
      blocks: [
        "Trên đây là luật chuẩn. Chủ bàn có thể cho *xem* (không tố mà vẫn ở lại), cho tự chọn lá ngửa đầu tiên, đổi thời gian, mức tố và số lần tố thêm, tính A-7-8-9-10 là sảnh nhỏ nhất, hoặc so chất ngay khi bộ chính bằng nhau.",
      ],
    },
  ),
});

const en = ({ rules, stake, bet, raise, turnSeconds, isAtTable }: Facts): RulesText => ({
  aim: "Two to six players, 32 cards, one face down and four face up each. *The best hand, or the last player who has not folded, takes the pot.*",
  sections: applying<Section>(
    {
      title: "Which card is higher?",
      blocks: [
        RANKS,
        "*7 is lowest and the ace is highest.* Suits, from the lowest: clubs, diamonds, hearts, spades.",
        SUITS,
      ],
    },
    {
      title: "How a game goes",
      blocks: [
        {
          steps: [
            `*Ante*: everybody puts 1 stake in the pot, and gets ${rules.choose_upcard ? "two cards face down. *Each chooses one to show*" : "a down card and an up card"}.`,
            "*A round of betting* goes counter-clockwise. The best up cards open it.",
            "*Another up card*, and another round, until hands have five cards. That makes four rounds.",
            "*Showdown*: those still in turn up their down cards. If only one player is ever left, they win at once and show nothing.",
          ],
        },
        figures(DEAL, {
          first: ["The first round", "Only you know your down card."],
          last: ["The last round", "Everybody sees the other four."],
        }),
      ],
    },
    {
      title: "Hands, best first",
      blocks: [
        figures(HANDS, {
          royal: ["1. Royal flush", "10 to ace in one suit."],
          straightFlush: ["2. Straight flush", "Five in a row, in one suit."],
          four: ["3. Four of a kind", "All four of a rank."],
          fullHouse: ["4. Full house", "Three of a kind and a pair."],
          flush: ["5. Flush", "Five of one suit."],
          straight: [
            "6. Straight",
            `Five in a row. ${rules.low_straight ? "A-7-8-9-10 is the lowest." : "The ace is only high."}`,
          ],
          three: ["7. Three of a kind", "Three of a rank."],
          twoPairs: ["8. Two pairs", "Two each of two ranks."],
          pair: ["9. Pair", "Two of a rank."],
          high: ["10. High card", "None of the above."],
        }),
      ],
    },
    {
      title: "Two hands of one kind",
      blocks: [
        rules.ties === "suit"
          ? figures(SUIT_TIES, {
              ranks: [
                "The main group's rank comes first",
                "The pair (the higher, of two), three or four, or else the top card.",
              ],
              suits: ["Then its best suit", "The other cards do not count."],
            })
          : figures(TIES, {
              ranks: ["Ranks come first", "The main group, then the other cards from the top."],
              suits: [
                "Suits settle the rest",
                "The best suit in the pair (the higher, of two), or else of the top card.",
              ],
            }),
        "So there is never a tie. Up cards compare in the same way, but a straight or flush needs all five cards.",
      ],
    },
    {
      title: "Betting",
      blocks: [
        `Until somebody bets, you ${rules.checking ? "*check, bet or fold*" : "must *bet or fold*: there is no check"}. After that you *${rules.max_raises === 0 ? "call or fold*: this table has no raises" : "call, raise or fold*"}. The examples have a stake of ${formatChips(stake)}.`,
        {
          prices: applying<Price>(
            rules.checking && {
              name: "Check (xem)",
              rule: "Stay in without betting, while nobody has bet in this round.",
              example: "Everybody checks: the round ends, and costs nothing.",
            },
            {
              name: "Bet (tố)",
              rule: `Set the round's price, from ${formatChips(rules.min_bet)} to ${formatChips(rules.limit)} chips.`,
              example: `An bets ${formatChips(bet)}: it costs ${formatChips(bet)} chips to stay in.`,
            },
            {
              name: "Call (theo)",
              rule: "Match the price to stay in.",
              example:
                rules.max_raises === 0
                  ? `An bets ${formatChips(bet)}: calling costs ${formatChips(bet)} chips.`
                  : `You put in ${formatChips(bet)} and the price is now ${formatChips(bet + raise)}: calling costs ${formatChips(raise)} chips.`,
            },
            rules.max_raises !== 0 && {
              name: "Raise (tố thêm)",
              rule: `Call, and put the price up. What you add has the same limits as a bet.${rules.max_raises ? ` A round has at most ${formatChips(rules.max_raises)}.` : ""}`,
              example: `An bets ${formatChips(bet)} and you raise by ${formatChips(raise)}: you put in ${formatChips(bet + raise)} chips.`,
            },
            {
              name: "Fold (úp bài)",
              rule: "Give up this game. Nobody sees your down card.",
              example: `After an ante of ${formatChips(stake)} and a call of ${formatChips(bet)}, you lose ${formatChips(stake + bet)} chips.`,
            },
          ),
        },
        `A round ends when everybody still in has acted and matched the price, or is all-in. If your ${turnSeconds} seconds run out, you ${rules.checking ? "check if you can, and otherwise fold" : "fold"}. There is no fee.`,
      ],
    },
    {
      title: "All-in and side pots",
      blocks: [
        {
          points: [
            "Too few chips to call? Put in what you have and *stay in to the showdown*. If you were to open a round, the next player with chips does.",
            "Only an all-in may be below the minimum bet. If you have already acted, you may raise again only once the price has risen by that minimum.",
            "You cannot bet or raise if no opponent could pay more than the present price. With nobody left to bet against, the remaining cards are simply dealt.",
          ],
        },
        {
          prices: [
            {
              name: "Side pot",
              rule: "From each player you can win only what you put in yourself. The rest is a side pot for those who paid it. Chips that nobody matched go back.",
              example: `An is all-in for ${formatChips(10 * stake)}; Bình and Chi put in ${formatChips(20 * stake)} each. All three play for a main pot of ${formatChips(30 * stake)}. Only Bình and Chi play for the side pot of ${formatChips(20 * stake)}.`,
            },
          ],
        },
      ],
    },
    !isAtTable && {
      title: "House rules",
      blocks: [
        "These are the standard rules. A host can allow *checking* (staying in without a bet), let players choose their first up card, change the time and the bet limits, cap the raises, count A-7-8-9-10 as the lowest straight, or let suits decide as soon as the main groups are equal.",
      ],
    },
  ),
});

const texts = defineTexts({ vi, en });

export default function describeRules(terms: Terms<XiToRules>): RulesText {
  const { stake, rules } = terms;
  const allowed = (chips: number) => Math.max(rules.min_bet, Math.min(chips, rules.limit));
  return texts()({ ...terms, bet: allowed(2 * stake), raise: allowed(4 * stake) });
}
