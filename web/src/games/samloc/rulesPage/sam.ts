/** The two ways of winning that are paid at the price of a sâm. */

import { applying, type Section } from "../../../game-kit";
import { defineTexts } from "../../../lib/i18n";
import { type Facts, stakes } from "./facts";

/** Such as "3 × 200 = 600 chips". */
const fromAll = ({ rules, players, bare, worth }: Facts) =>
  players > 2
    ? `${players - 1} × ${bare(rules.sam)} = ${worth((players - 1) * rules.sam)}`
    : worth(rules.sam);

function vi(facts: Facts): Section[] {
  const { rules, players, worth } = facts;
  const price = stakes(rules.sam);
  const stops = "Bị chặn là ván dừng, người chặn thắng.";
  return applying<Section>(
    {
      title: "Báo sâm",
      blocks: [
        "Báo sâm là nhận *đánh hết 10 lá mà không bị chặn lần nào*. Ván có sâm chỉ tính một trong ba khoản này, không tính chặt, báo 1 hay phí.",
        {
          prices: [
            {
              name: "Thắng sâm",
              rule: `Không ai chặn được: mỗi nhà trả bạn ${price}.`,
              example: `Bạn nhận ${fromAll(facts)}.`,
            },
            rules.failed_sam_pays === "blocker"
              ? {
                  name: "Đền sâm",
                  rule: `${stops} Bạn trả họ ${price} nhân với số đối thủ.`,
                  example: `Người chặn nhận ${worth((players - 1) * rules.sam)}.`,
                }
              : {
                  name: "Đền sâm",
                  rule: `${stops} Bạn đền cả làng, mỗi nhà ${price}.`,
                  example: `Bạn trả ${fromAll(facts)}.`,
                },
            {
              name: "Sâm về bằng 2",
              rule: `Bộ cuối toàn lá 2: bạn trả mỗi nhà ${price}, không ai thắng.`,
              example: `Bạn trả ${fromAll(facts)}.`,
            },
          ],
        },
      ],
    },
    rules.instant_win && {
      title: "Ăn trắng",
      blocks: [
        `Được chia một trong các bộ này là *thắng ngay*, mỗi nhà trả ${price} (${worth(rules.sam)}). Từ lớn đến nhỏ: sảnh 10 lá, tứ quý 2, 10 lá cùng màu, ba sám cô, năm đôi.`,
        "Hai nhà cùng một loại thì ai đến lượt sớm hơn thắng, tính từ người lẽ ra đi trước.",
      ],
    },
  );
}

function en(facts: Facts): Section[] {
  const { rules, players, worth } = facts;
  const price = stakes(rules.sam);
  const stops = "The game stops and the blocker wins.";
  return applying<Section>(
    {
      title: "Declaring sâm (báo sâm)",
      blocks: [
        "To declare is to promise *all ten cards without being beaten once*. Just one of these is then paid, with no chop, báo 1 or fee.",
        {
          prices: [
            {
              name: "You make it (thắng sâm)",
              rule: `Each opponent pays you ${price}.`,
              example: `You collect ${fromAll(facts)}.`,
            },
            rules.failed_sam_pays === "blocker"
              ? {
                  name: "You are beaten (đền sâm)",
                  rule: `${stops} You pay them ${price} for every opponent.`,
                  example: `The blocker collects ${worth((players - 1) * rules.sam)}.`,
                }
              : {
                  name: "You are beaten (đền sâm)",
                  rule: `${stops} You pay every opponent ${price}.`,
                  example: `You pay ${fromAll(facts)}.`,
                },
            {
              name: "You finish on 2s",
              rule: `Your last set is only 2s: you pay each opponent ${price}, and nobody wins.`,
              example: `You pay ${fromAll(facts)}.`,
            },
          ],
        },
      ],
    },
    rules.instant_win && {
      title: "Instant wins (ăn trắng)",
      blocks: [
        `These hands *win as they are dealt*, and take ${price} (${worth(rules.sam)}) from each opponent. Best first: a ten-card straight, four 2s, ten cards of one colour, three triples, five pairs.`,
        "Between two of one kind, the earlier turn wins, counting from the player who would have led.",
      ],
    },
  );
}

const texts = defineTexts({ vi, en });

export const describeSam = (facts: Facts) => texts()(facts);
