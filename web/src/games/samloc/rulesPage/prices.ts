import {
  applying,
  type Block,
  isForPoints,
  listOf,
  type Price,
  type Section,
} from "../../../game-kit";
import { sum } from "../../../lib/amounts";
import { defineTexts, formatChips } from "../../../lib/i18n";
import { HAND_SIZE } from "../fairDeal";
import { describeChops } from "./chops";
import { type Facts, stakes } from "./facts";

/** What each opponent has played when somebody goes out on 2s. */
const PLAYED = [7, 5, 2, 4];
/** What the winner collects, in the example of the fee. */
const WINNINGS = 10;

const playedBy = ({ players }: Facts) => PLAYED.slice(0, players - 1);

const feeOf = ({ rules, stake }: Facts) =>
  formatChips(Math.floor((WINNINGS * stake * rules.fee_percent) / 100));

/** Where points are counted, nobody runs short. */
const isInPoints = ({ isOnSheet }: Facts) => isOnSheet || isForPoints();

function vi(facts: Facts): Section {
  const { rules, players, bare, worth } = facts;
  const played = playedBy(facts);
  const fixed = rules.out_on_twos;
  const onTwos = "Bộ cuối toàn lá 2 thì không ai thắng và không đếm lá.";
  const straight = rules.low_straights ? " Về bằng sảnh có 2 thì vẫn thắng." : "";
  const prices = applying<Price>(
    {
      name: "Đếm lá",
      rule: "Người thua còn mấy lá thì trả người thắng bấy nhiêu.",
      example: `Còn 4 lá: trả ${worth(4)}.`,
    },
    rules.frozen > HAND_SIZE && {
      name: "Cóng",
      rule: `Thua mà chưa đánh được gì thì tính ${stakes(rules.frozen)} thay vì 10.`,
      example: `Còn nguyên bài: trả ${worth(rules.frozen)}.`,
    },
    rules.twos_left > 0 && {
      name: "Thối 2",
      rule: `Người thua còn giữ 2 trả thêm ${stakes(rules.twos_left)}${rules.twos_left_each ? " cho mỗi con 2" : ", mấy con 2 cũng vậy"}.`,
      example: `Còn 6, J, 2: tính 3 + ${rules.twos_left} = ${stakes(3 + rules.twos_left)}, tức ${worth(3 + rules.twos_left)}.`,
    },
    rules.quads_left > 0 && {
      name: "Thối tứ quý",
      rule: `Người thua trả thêm ${stakes(rules.quads_left)} cho mỗi tứ quý còn trên tay, không kể tứ quý 2.`,
      example: `Còn bốn con 9: tính 4 + ${rules.quads_left} = ${stakes(4 + rules.quads_left)}, tức ${worth(4 + rules.quads_left)}.`,
    },
    ...describeChops(facts),
    fixed === null
      ? {
          name: "Về bằng 2",
          rule: `${onTwos} Mỗi nhà đã đánh mấy lá thì bạn trả họ bấy nhiêu.${straight}`,
          example: `Đối thủ đã đánh ${listOf(played)} lá: bạn trả ${listOf(played.map(bare))}${players > 2 ? `, cộng là ${worth(sum(played))}` : ""}.`,
        }
      : {
          name: "Về bằng 2",
          rule: `${onTwos} Bạn trả mỗi nhà ${stakes(fixed)}, dù họ đã đánh bao nhiêu.${straight}`,
          example: `Bạn trả ${played.length} × ${bare(fixed)} = ${worth(played.length * fixed)}.`,
        },
    rules.fee_percent > 0 && {
      name: "Phí bàn",
      rule: `Người về nhất nộp ${rules.fee_percent}% khoản thu cuối ván, làm tròn xuống. Không tính phí trên chặt, sâm hay ăn trắng.`,
      example: `Thu ${worth(WINNINGS)}: phí là ${feeOf(facts)}.`,
    },
  );
  return {
    title: isInPoints(facts) ? "Tính điểm" : "Tính xu",
    blocks: applying<Block>(
      `Mọi khoản đều tính bằng lá. Trong các ví dụ có *${players} người chơi, mỗi lá ${worth(1)}*.`,
      { prices },
      !isInPoints(facts) && "Không ai phải trả quá số xu mình có trên bàn.",
    ),
  };
}

function en(facts: Facts): Section {
  const { rules, players, bare, worth } = facts;
  const played = playedBy(facts);
  const fixed = rules.out_on_twos;
  const onTwos = "If your last set is only 2s, nobody wins and cards left are not counted.";
  const straight = rules.low_straights ? " A straight with a 2 in it is a fine finish." : "";
  const prices = applying<Price>(
    {
      name: "Cards left",
      rule: "Each loser pays the winner 1 stake a card.",
      example: `Four cards left: ${worth(4)}.`,
    },
    rules.frozen > HAND_SIZE && {
      name: "Frozen (cóng)",
      rule: `A loser who never played pays ${stakes(rules.frozen)} instead of 10.`,
      example: `All ten cards left: ${worth(rules.frozen)}.`,
    },
    rules.twos_left > 0 && {
      name: "Caught with a 2 (thối 2)",
      rule: `A loser with any 2s pays ${stakes(rules.twos_left)} more${rules.twos_left_each ? " for each of them" : ", however many they are"}.`,
      example: `6, J and 2 left: ${bare(3)} + ${bare(rules.twos_left)} = ${worth(3 + rules.twos_left)}.`,
    },
    rules.quads_left > 0 && {
      name: "Four of a kind left (thối tứ quý)",
      rule: `A loser pays ${stakes(rules.quads_left)} more for each four of a kind in hand, 2s aside.`,
      example: `Four 9s left: ${bare(4)} + ${bare(rules.quads_left)} = ${worth(4 + rules.quads_left)}.`,
    },
    ...describeChops(facts),
    fixed === null
      ? {
          name: "Going out on 2s",
          rule: `${onTwos} You pay each opponent 1 stake for each card they played.${straight}`,
          example: `They have played ${listOf(played)} cards: you pay ${listOf(played.map(bare))}${players > 2 ? `, or ${worth(sum(played))} in all` : ""}.`,
        }
      : {
          name: "Going out on 2s",
          rule: `${onTwos} You pay each opponent ${stakes(fixed)}, whatever they played.${straight}`,
          example: `You pay ${played.length} × ${bare(fixed)} = ${worth(played.length * fixed)}.`,
        },
    rules.fee_percent > 0 && {
      name: "Table fee",
      rule: `Whoever goes out gives up ${rules.fee_percent}% of what they then collect, rounded down. There is no fee on a chop, a sâm or a win at the deal.`,
      example: `On ${worth(WINNINGS)} the fee is ${feeOf(facts)}.`,
    },
  );
  return {
    title: "Who pays what",
    blocks: applying<Block>(
      `Everything is counted in stakes. The examples have *${players} players and a stake of ${worth(1)}*.`,
      { prices },
      !isInPoints(facts) && "Nobody pays more than they have at the table.",
    ),
  };
}

const texts = defineTexts({ vi, en });

export const describePrices = (facts: Facts) => texts()(facts);
