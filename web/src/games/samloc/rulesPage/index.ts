import { type RulesText, type Terms, variantsSection } from "../../../game-kit";
import { defineTexts } from "../../../lib/i18n";
import type { SamLocRules } from "../../../wire";
import { describeCards } from "./cards";
import { factsOf } from "./facts";
import { describeOneLeft } from "./oneLeft";
import { describeAim, describePlay } from "./play";
import { describePrices } from "./prices";
import { describeSam } from "./sam";

const points = defineTexts({
  vi: [
    "*Số người:* thường là bốn, có thể mở ghế thứ năm.",
    "*Mức phạt* cóng, chặt, sâm, thối 2, thối tứ quý, và phí bàn.",
    "*Các bộ:* sảnh có 2 hay không, tứ quý có chặt được đôi 2 không.",
    "*Chặt chồng:* tính riêng, gấp đôi, hay người bị chặt sau cùng chịu hết.",
    "*Đền báo 1:* chỉ tiền đếm lá, hay đền làng cả cóng và thối.",
    "*Về bằng 2:* trả theo số lá đã đánh, hay một mức cố định.",
    "*Sâm:* ai nhanh hơn hay theo lượt đi; bị chặn thì đền người chặn hay cả làng.",
    "*Ván đầu:* chọn ngẫu nhiên, hay ai có lá nhỏ nhất đi trước.",
    "*Ăn trắng:* có cho thắng ngay khi được chia bài đẹp không.",
  ],
  en: [
    "*Players:* usually four, but there can be a fifth seat.",
    "*The prices* of cóng, a chop, a sâm, 2s or four of a kind left, and a fee.",
    "*Sets:* whether a straight may have a 2, and four of a kind chop a pair of 2s.",
    "*A chop on a chop:* the same price, double, or the last one beaten pays for all.",
    "*A báo 1 foul:* everybody's cards, or their penalties too (đền làng).",
    "*Going out on 2s:* by the cards played, or a fixed price.",
    "*Sâm:* to the quickest or in playing order; if beaten, paid to the blocker or to all.",
    "*The first lead:* at random, or the lowest card.",
    "*Instant wins (ăn trắng):* whether some hands win as they are dealt.",
  ],
});

const describeVariants = () => variantsSection(points());

export default function describeRules(terms: Terms<SamLocRules>): RulesText {
  const facts = factsOf(terms);
  return {
    aim: describeAim(facts),
    sections: [
      ...describeCards(facts),
      describePlay(facts),
      describePrices(facts),
      ...describeSam(facts),
      describeOneLeft(facts),
      ...(terms.isGeneral ? [describeVariants()] : []),
    ],
  };
}
