import { formatAmount } from "../../game-kit/houseRules";
import {
  applying,
  figures,
  type Price,
  type RulesText,
  type Section,
  type Terms,
} from "../../game-kit/rulesPage";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { SamLocRules } from "../../wire";
import { HAND_SIZE } from "./fairDeal";
import { STAKES } from "./houseRules";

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

/** The share of a turn's time that there is to declare in. */
const WINDOW_SHARE = 0.5;

interface Facts extends Terms<SamLocRules> {
  /** So many stakes, as a number of chips. */
  chips: (stakes: number) => string;
  /** The fee on winnings of 30 stakes. */
  fee: string;
}

const stakes = (count: number) => formatAmount(count, STAKES);

const vi = ({ rules, chips, fee, turnSeconds, isAtTable }: Facts): RulesText => ({
  aim: "Từ 2 đến 4 người, bộ 52 lá, mỗi người 10 lá. *Ai đánh hết bài trước thì thắng.*",
  sections: applying<Section>(
    {
      title: "Lá nào lớn hơn?",
      blocks: [
        RANKS,
        "*3 nhỏ nhất, 2 lớn nhất.* Không so chất: hai lá cùng số không chặn được nhau.",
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
          : "Ở bàn này sảnh chỉ đi từ 3 đến A, *không có lá 2*.",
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
    {
      title: "Một ván diễn ra thế nào",
      blocks: [
        {
          steps: [
            "*Báo sâm hay không?* Cả bàn xem bài và trả lời cùng lúc. Ai báo nhanh nhất được sâm.",
            "*Đi trước* là người báo sâm. Không ai báo thì là người thắng ván trước; không có người đó thì chọn ngẫu nhiên. Người đi trước phải đánh một bộ bất kỳ.",
            "*Chặn hoặc bỏ lượt*, lần lượt ngược chiều kim đồng hồ. Có bài vẫn được bỏ, nhưng đã bỏ thì nghỉ đến hết vòng.",
            "*Hết vòng* khi những người khác đều bỏ. Người đánh sau cùng mở vòng mới.",
            "*Hết ván* ngay khi có người đánh lá cuối, không ai được chặn nữa. Cả bàn lật bài.",
          ],
        },
        "Bấm *Xếp* để xếp bài theo số hay theo bộ, hoặc *kéo từng lá* tới chỗ bạn muốn.",
        `Bạn có ${formatChips(turnSeconds * WINDOW_SHARE)} giây để báo sâm và ${turnSeconds} giây cho mỗi lượt. Hết giờ, bàn đi thay bạn: không báo, bỏ lượt, hoặc ra một lá lẻ khi cần.`,
      ],
    },
    {
      title: "Tính xu",
      blocks: [
        `Mọi khoản tính theo mức cược. Các ví dụ dùng bàn *bốn người, cược ${chips(1)} xu*.`,
        {
          prices: applying<Price>(
            {
              name: "Đếm lá",
              rule: "Người thua trả người thắng 1 lần cược cho mỗi lá còn lại.",
              example: `Còn 4 lá: trả ${chips(4)} xu.`,
            },
            rules.frozen > HAND_SIZE && {
              name: "Cóng",
              rule: `Chưa đánh được lá nào thì trả ${stakes(rules.frozen)} thay vì 10.`,
              example: `Còn nguyên 10 lá: trả ${chips(rules.frozen)} xu.`,
            },
            rules.twos_left > 0 && {
              name: "Thối 2",
              rule: `Người thua còn giữ 2 trả thêm ${stakes(rules.twos_left)}${rules.twos_left_each ? " cho mỗi lá 2" : ", mấy lá 2 cũng vậy"}.`,
              example: `Còn 6, J, 2: trả ${chips(3)} + ${chips(rules.twos_left)} = ${chips(3 + rules.twos_left)} xu.`,
            },
            rules.quads_left > 0 && {
              name: "Thối tứ quý",
              rule: `Người thua trả thêm ${stakes(rules.quads_left)} cho mỗi tứ quý còn trên tay, không kể tứ quý 2.`,
              example: `Còn bốn lá 9: trả ${chips(4)} + ${chips(rules.quads_left)} = ${chips(4 + rules.quads_left)} xu.`,
            },
            rules.chop > 0 && {
              name: "Chặt",
              rule: `Người bị tứ quý chặt trả ngay ${stakes(rules.chop)}. Chặt chồng thì mỗi lần tính riêng.`,
              example: `Bình chặt 2 của An, Chi chặt lại Bình: An trả Bình ${chips(rules.chop)}, Bình trả Chi ${chips(rules.chop)}.`,
            },
            {
              name: "Về bằng 2",
              rule: `Bộ cuối toàn lá 2 thì không ai thắng. Bạn trả mỗi người 1 lần cược cho mỗi lá họ đã đánh, và không đếm lá nữa.${rules.low_straights ? " Về bằng sảnh có 2 thì vẫn thắng." : ""}`,
              example: `Ba người kia đã đánh 7, 5 và 2 lá: bạn trả ${chips(7)}, ${chips(5)} và ${chips(2)} xu.`,
            },
            rules.fee_percent > 0 && {
              name: "Phí bàn",
              rule: `Bàn giữ lại ${rules.fee_percent}% số xu người về nhất thu cuối ván, không tính tiền chặt.`,
              example: `Thu ${chips(30)} xu: phí ${fee} xu.`,
            },
          ),
        },
        "Không ai phải trả quá số xu mình có trên bàn.",
      ],
    },
    {
      title: "Báo sâm",
      blocks: [
        "Báo sâm là nhận *đánh hết 10 lá mà không bị chặn lần nào*. Ván có sâm chỉ tính một trong ba khoản này, không có tiền chặt, báo 1 hay phí.",
        {
          prices: [
            {
              name: "Thắng sâm",
              rule: `Không ai chặn được: mỗi người trả bạn ${stakes(rules.sam)}.`,
              example: `Bạn nhận 3 × ${chips(rules.sam)} = ${chips(3 * rules.sam)} xu.`,
            },
            rules.failed_sam_pays === "blocker"
              ? {
                  name: "Đền sâm",
                  rule: `Bị chặn là ván dừng, người chặn thắng. Bạn trả họ ${stakes(rules.sam)} nhân với số đối thủ.`,
                  example: `Người chặn nhận cả ${chips(3 * rules.sam)} xu.`,
                }
              : {
                  name: "Đền sâm",
                  rule: `Bị chặn là ván dừng, người chặn thắng. Bạn đền cả làng, mỗi người ${stakes(rules.sam)}.`,
                  example: `Mỗi người nhận ${chips(rules.sam)} xu.`,
                },
            {
              name: "Sâm về bằng 2",
              rule: `Bộ cuối toàn lá 2: bạn trả mỗi người ${stakes(rules.sam)}, không ai thắng.`,
              example: `Mỗi người nhận ${chips(rules.sam)} xu.`,
            },
          ],
        },
      ],
    },
    {
      title: "Báo 1",
      blocks: [
        "Ai còn một lá sẽ được bàn báo cho mọi người. Nếu bạn đi *ngay trước* người đó, bạn phải giữ cửa:",
        {
          points: [
            "Đã đánh lá lẻ thì đánh *lá lớn nhất*, dù đi trước hay chặn.",
            "Chặn được lá lẻ thì *không bỏ lượt*, trừ khi bạn chỉ còn đúng một lá 2.",
          ],
        },
        {
          prices: [
            {
              name: "Đền báo 1",
              rule: "Bạn vẫn được làm khác, sau lời nhắc. Nhưng nếu người đó thắng ngay nước sau, bạn trả tiền đếm lá thay cả làng. Các khoản phạt thêm thì ai nấy tự trả.",
              example: `Bạn còn 3 lá, hai người kia còn 4 và 5 lá: mình bạn trả ${chips(12)} xu.`,
            },
          ],
        },
      ],
    },
    !isAtTable && {
      title: "Luật bàn",
      blocks: [
        "Trên đây là luật chuẩn. Chủ bàn có thể đổi thời gian và các mức phạt, cấm 2 trong sảnh, cho tứ quý chặt đôi 2, phạt thối tứ quý, thu phí, hoặc bật *ăn trắng*.",
      ],
    },
    (rules.instant_win || !isAtTable) && {
      title: isAtTable ? "Ăn trắng" : "Ăn trắng, nếu bàn có bật",
      blocks: [
        `Ăn trắng là thắng ngay khi chia bài, mỗi người trả ${stakes(rules.sam)} (${chips(rules.sam)} xu). Từ lớn đến nhỏ: sảnh 10 lá, tứ quý 2, 10 lá cùng màu, ba sám cô, năm đôi.`,
      ],
    },
  ),
});

const en = ({ rules, chips, fee, turnSeconds, isAtTable }: Facts): RulesText => ({
  aim: "Two to four players, 52 cards, ten each. *The first to play all their cards wins.*",
  sections: applying<Section>(
    {
      title: "Which card is higher?",
      blocks: [
        RANKS,
        "*3 is lowest and 2 is highest.* Suits never count, and an equal rank does not beat.",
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
          : "At this table a straight runs from 3 to the ace, and *never has a 2*.",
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
    {
      title: "How a game goes",
      blocks: [
        {
          steps: [
            "*Sâm or not?* Everybody looks at their hand and answers at once. The first to declare has it.",
            "*The lead* is the declarer's, or else the last winner's, or else a random player's. The leader must play a set, of any kind.",
            "*Beat it or pass*, in turn, counter-clockwise. You may always pass, but then you are out until the next round.",
            "*The round ends* when all the others have passed. Whoever played last leads again.",
            "*The game ends* as soon as somebody's last card lands: it cannot be beaten. All hands are shown.",
          ],
        },
        "Tap *Sort* to lay your hand out by rank or by sets, or *drag each card* to where you want it.",
        `You get ${formatChips(turnSeconds * WINDOW_SHARE)} seconds to declare, and ${turnSeconds} for a turn. After that the table moves for you: no sâm, a pass, or a single where one is needed.`,
      ],
    },
    {
      title: "Who pays what",
      blocks: [
        `Everything is counted in stakes. The examples have *four players and a stake of ${chips(1)}*.`,
        {
          prices: applying<Price>(
            {
              name: "Cards left",
              rule: "Each loser pays the winner 1 stake a card.",
              example: `Four cards left: ${chips(4)} chips.`,
            },
            rules.frozen > HAND_SIZE && {
              name: "Frozen (cóng)",
              rule: `A loser who never played pays ${stakes(rules.frozen)} instead of 10.`,
              example: `All ten cards left: ${chips(rules.frozen)} chips.`,
            },
            rules.twos_left > 0 && {
              name: "Caught with a 2 (thối 2)",
              rule: `A loser with any 2s pays ${stakes(rules.twos_left)} more${rules.twos_left_each ? " for each of them" : ", however many they are"}.`,
              example: `6, J and 2 left: ${chips(3)} + ${chips(rules.twos_left)} = ${chips(3 + rules.twos_left)} chips.`,
            },
            rules.quads_left > 0 && {
              name: "Four of a kind left (thối tứ quý)",
              rule: `A loser pays ${stakes(rules.quads_left)} more for each four of a kind in hand, 2s aside.`,
              example: `Four 9s left: ${chips(4)} + ${chips(rules.quads_left)} = ${chips(4 + rules.quads_left)} chips.`,
            },
            rules.chop > 0 && {
              name: "Chop (chặt)",
              rule: `Whoever is beaten by four of a kind pays ${stakes(rules.chop)} at once. Each chop in a chain is paid by itself.`,
              example: `Bình chops An's 2, and Chi chops Bình: An pays Bình ${chips(rules.chop)}, and Bình pays Chi ${chips(rules.chop)}.`,
            },
            {
              name: "Going out on 2s",
              rule: `If your last set is only 2s, nobody wins. You pay each opponent 1 stake for each card they played, and cards left are not counted.${rules.low_straights ? " A straight with a 2 in it is a fine finish." : ""}`,
              example: `The others have played 7, 5 and 2 cards: you pay ${chips(7)}, ${chips(5)} and ${chips(2)} chips.`,
            },
            rules.fee_percent > 0 && {
              name: "Table fee",
              rule: `The table keeps ${rules.fee_percent}% of what the winner collects at the end, chops aside.`,
              example: `On ${chips(30)} chips the fee is ${fee}.`,
            },
          ),
        },
        "Nobody pays more than they have at the table.",
      ],
    },
    {
      title: "Declaring sâm (báo sâm)",
      blocks: [
        "To declare is to promise *all ten cards without being beaten once*. Just one of these is then paid, with no chop, báo 1 or fee.",
        {
          prices: [
            {
              name: "You make it (thắng sâm)",
              rule: `Each opponent pays you ${stakes(rules.sam)}.`,
              example: `You collect 3 × ${chips(rules.sam)} = ${chips(3 * rules.sam)} chips.`,
            },
            rules.failed_sam_pays === "blocker"
              ? {
                  name: "You are beaten (đền sâm)",
                  rule: `The game stops and the blocker wins. You pay them ${stakes(rules.sam)} for every opponent.`,
                  example: `The blocker collects all ${chips(3 * rules.sam)} chips.`,
                }
              : {
                  name: "You are beaten (đền sâm)",
                  rule: `The game stops and the blocker wins. You pay every opponent ${stakes(rules.sam)}.`,
                  example: `Each of them collects ${chips(rules.sam)} chips.`,
                },
            {
              name: "You finish on 2s",
              rule: `Your last set is only 2s: you pay each opponent ${stakes(rules.sam)}, and nobody wins.`,
              example: `Each of them collects ${chips(rules.sam)} chips.`,
            },
          ],
        },
      ],
    },
    {
      title: "One card left (báo 1)",
      blocks: [
        "The table announces anybody who is down to one card. If you play *just before* them, you guard the door:",
        {
          points: [
            "Any single that you lead or follow with must be *your highest*.",
            "*Do not pass* on a single that you can beat, unless all you hold is one 2.",
          ],
        },
        {
          prices: [
            {
              name: "Letting them out (đền báo 1)",
              rule: "You may ignore this, after a warning. But if they win on the very next move, you pay for every loser's cards. Each still pays their own extra penalties.",
              example: `You hold 3 cards and the other losers 4 and 5: you alone pay ${chips(12)} chips.`,
            },
          ],
        },
      ],
    },
    !isAtTable && {
      title: "House rules",
      blocks: [
        "These are the standard rules. A host can change the time and the penalties, keep 2s out of straights, let four of a kind chop a pair of 2s, charge for holding four of a kind, take a fee, or allow *instant wins* (ăn trắng).",
      ],
    },
    (rules.instant_win || !isAtTable) && {
      title: isAtTable ? "Instant wins (ăn trắng)" : "Instant wins, where they are allowed",
      blocks: [
        `An instant win takes ${stakes(rules.sam)} (${chips(rules.sam)} chips) from everybody at the deal. Best first: a ten-card straight, four 2s, ten cards of one colour, three triples, five pairs.`,
      ],
    },
  ),
});

const texts = defineTexts({ vi, en });

export default function describeRules(terms: Terms<SamLocRules>): RulesText {
  const chips = (count: number) => formatChips(count * terms.stake);
  const fee = formatChips(Math.floor((30 * terms.stake * terms.rules.fee_percent) / 100));
  return texts()({ ...terms, chips, fee });
}
