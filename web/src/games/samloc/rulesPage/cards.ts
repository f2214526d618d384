import { figures, type Section } from "../../../game-kit";
import { defineTexts } from "../../../lib/i18n";
import type { Facts } from "./facts";

const RANKS = { ladder: "3s 4h 5c 6d 7s 8h 9c Td Js Qh Kc Ad 2s" };
const SETS = {
  single: "Kh > 9s",
  pair: "Jc Jd > 8s 8h",
  triple: "7s 7h 7c > 4d 4c 4h",
  straight: "9h Ts Jd > 5c 6d 7s",
  quad: "6s 6h 6c 6d > 2h",
};
const STRAIGHTS = { lowest: "As 2d 3c", highest: "Qd Kc Ah", none: "Ks Ad 2c" };
const HIGH_STRAIGHTS = { lowest: "3s 4d 5c", highest: "Qd Kc Ah", none: "As 2d 3c" };

const vi = ({ rules }: Facts): Section[] => [
  {
    title: "Lá nào lớn hơn?",
    blocks: [
      RANKS,
      "*3 nhỏ nhất, 2 lớn nhất.* Khi chặn không so chất: hai lá cùng số không chặn được nhau.",
    ],
  },
  {
    title: "Các bộ và cách chặn",
    blocks: [
      "Muốn chặn, bạn ra bộ *cùng loại, cùng số lá và lớn hơn*.",
      figures(SETS, {
        single: ["Lá lẻ (rác)"],
        pair: ["Đôi"],
        triple: ["Sám cô"],
        straight: ["Sảnh", "Từ 3 lá liên tiếp, so lá cuối."],
        quad: [
          "Tứ quý",
          rules.quad_beats_pair_of_twos
            ? "Chặt được một lá 2, đôi 2 hoặc tứ quý nhỏ hơn."
            : "Chặt được một lá 2 hoặc tứ quý nhỏ hơn. Không chặt được đôi 2.",
        ],
      }),
      rules.low_straights
        ? "Trong sảnh, A đứng đầu hay cuối đều được, còn 2 tính là lá nhỏ."
        : "Sảnh chỉ đi từ 3 đến A, *không có lá 2*.",
      rules.low_straights
        ? figures(STRAIGHTS, {
            lowest: ["Sảnh nhỏ nhất", "Kế đến là 2-3-4."],
            highest: ["Sảnh ba lá lớn nhất"],
            none: ["Không phải sảnh", "Sảnh không nối vòng qua A."],
          })
        : figures(HIGH_STRAIGHTS, {
            lowest: ["Sảnh nhỏ nhất"],
            highest: ["Sảnh ba lá lớn nhất"],
            none: ["Không phải sảnh", "2-3-4 cũng không."],
          }),
    ],
  },
];

const en = ({ rules }: Facts): Section[] => [
  {
    title: "Which card is higher?",
    blocks: [
      RANKS,
      "*3 is lowest and 2 is highest.* An equal rank does not beat, whatever its suit.",
    ],
  },
  {
    title: "Sets, and what beats them",
    blocks: [
      "To beat a set, play a *higher one of the same kind and length*.",
      figures(SETS, {
        single: ["Single (rác)"],
        pair: ["Pair (đôi)"],
        triple: ["Triple (sám cô)"],
        straight: ["Straight (sảnh)", "Three or more in a row. The top card counts."],
        quad: [
          "Four of a kind (tứ quý)",
          rules.quad_beats_pair_of_twos
            ? "Chops (chặt) one 2, a pair of 2s or a lower four."
            : "Chops (chặt) one 2 or a lower four, but not a pair of 2s.",
        ],
      }),
      rules.low_straights
        ? "In a straight, an ace goes at either end and a 2 is low."
        : "A straight runs from 3 to the ace, and *never has a 2*.",
      rules.low_straights
        ? figures(STRAIGHTS, {
            lowest: ["The lowest straight", "2-3-4 comes next."],
            highest: ["The highest of three cards"],
            none: ["Not a straight", "It cannot run on past the ace."],
          })
        : figures(HIGH_STRAIGHTS, {
            lowest: ["The lowest straight"],
            highest: ["The highest of three cards"],
            none: ["Not a straight", "Nor is 2-3-4."],
          }),
    ],
  },
];

const texts = defineTexts({ vi, en });

export const describeCards = (facts: Facts) => texts()(facts);
