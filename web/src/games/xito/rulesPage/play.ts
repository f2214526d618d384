import { chipsWord, figures, type Section, type Terms } from "../../../game-kit";
import { defineTexts } from "../../../lib/i18n";
import type { XiToRules } from "../../../wire";
import { mostSeats } from "../houseRules";

const MOST_PLAYERS = 6;
const DEAL = { first: "?? Kh", last: "?? Kh 9s Kc 8d" };

const aims = defineTexts({
  vi: {
    anyNumber: (most: number) => `Từ 2 đến ${most} người`,
    seats: (seats: number) => `Bàn ${seats} ghế`,
    aim: (who: string, cards: number) =>
      `${who}, bộ ${cards} lá, mỗi người một lá úp và bốn lá ngửa. *Bài lớn nhất, hoặc người cuối cùng chưa úp bài, ăn hũ.*`,
  },
  en: {
    anyNumber: (most) => `2 to ${most} players`,
    seats: (seats) => `${seats} seats`,
    aim: (who, cards) =>
      `${who}, ${cards} cards, one face down and four face up each. *The best hand, or the last player who has not folded, takes the pot.*`,
  },
});

export function describeAim({ rules, seats }: Terms<XiToRules>): string {
  const most = Math.min(MOST_PLAYERS, mostSeats(rules.deck));
  return aims().aim(seats ? aims().seats(seats) : aims().anyNumber(most), rules.deck);
}

const vi = (rules: XiToRules): Section => ({
  title: "Một ván diễn ra thế nào",
  blocks: [
    {
      steps: [
        `*Đặt tiền sàn*: mỗi người bỏ vào hũ số ${chipsWord()} bằng mức cược, rồi nhận ${rules.choose_upcard ? "hai lá úp và *tự chọn một lá để lật*. Lá còn lại là lá tẩy" : "một lá tẩy và một lá ngửa"}.`,
        "*Tố một vòng*, ngược chiều kim đồng hồ. Ai có bài ngửa lớn nhất nói trước.",
        "*Nhận thêm một lá ngửa* rồi tố tiếp, đến khi đủ năm lá. Tất cả có bốn vòng tố.",
        "*So bài*: những người còn lại lật tẩy. Nếu chỉ còn một người, người đó ăn hũ ngay mà không phải lật.",
      ],
    },
    "*Nặn bài*: ở bàn, chạm vào bài của bạn để úp lá tẩy xuống, rồi kéo để hé dần. *Khoe bài*: hết ván, ai chưa lật tẩy có thể lật cho cả bàn xem.",
    figures(DEAL, {
      first: ["Vòng đầu", "Chỉ mình bạn biết lá tẩy của bạn."],
      last: ["Vòng cuối", "Cả bàn thấy bốn lá ngửa."],
    }),
  ],
});

const en = (rules: XiToRules): Section => ({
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
    "*Squeezing*: at a table, tap your cards to turn the down card over, and drag to peel it open. *Showing*: after the game, a down card that is still secret may be shown to all.",
    figures(DEAL, {
      first: ["The first round", "Only you know your down card."],
      last: ["The last round", "Everybody sees the other four."],
    }),
  ],
});

const texts = defineTexts({ vi, en });

export const describePlay = (rules: XiToRules) => texts()(rules);
