import { type RulesText, type Terms, variantsSection } from "../../../game-kit";
import { defineTexts } from "../../../lib/i18n";
import type { XiToRules } from "../../../wire";
import { describeBetting } from "./betting";
import { describeCards, describeHands } from "./hands";
import { describeAim, describePlay } from "./play";

const points = defineTexts({
  vi: [
    "*Bộ bài:* 32 lá từ 7, 28 lá từ 8 (tối đa năm người), hay đủ 52 lá.",
    "*Chất lớn nhất:* bích, hay cơ như ở miền Nam.",
    "*Lá ngửa đầu tiên:* chia sao để vậy, hay tự chọn.",
    "*Xem:* có được ở lại mà không tố không.",
    "*Mức tố* ít nhất, nhiều nhất, và số lần tố thêm.",
    "*Sảnh:* A có được đi với bốn số nhỏ nhất không.",
    "*Cùng một đôi:* so tiếp các lá còn lại, hay so chất ngay.",
  ],
  en: [
    "*The deck:* 32 cards from the 7, 28 from the 8 (five players at most), or all 52.",
    "*The highest suit:* spades, or hearts as in the south.",
    "*The first up card:* as dealt, or the player's choice.",
    "*Checking:* whether you may stay in without a bet.",
    "*The smallest and largest bet*, and the number of raises.",
    "*Straights:* whether the ace may go below the four lowest ranks.",
    "*Equal pairs:* the other cards decide, or the suit at once.",
  ],
});

const describeVariants = () => variantsSection(points());

export default function describeRules(terms: Terms<XiToRules>): RulesText {
  return {
    aim: describeAim(terms),
    sections: [
      describeCards(terms.rules),
      describePlay(terms.rules),
      ...describeHands(terms.rules),
      ...describeBetting(terms),
      ...(terms.isGeneral ? [describeVariants()] : []),
    ],
  };
}
