import { figures, type RulesText } from "../../game-kit/rulesPage";
import { defineTexts } from "../../lib/i18n";

const RANKS = { ladder: "3s 4h 5c 6d 7s 8h 9c Td Js Qh Kc Ad 2s" };
const SETS = {
  single: "Kh > 9s",
  pair: "Jc Jd > 8s 8h",
  triple: "7s 7h 7c > 4d 4c 4h",
  straight: "9h Ts Jd > 5c 6d 7s",
  quad: "6s 6h 6c 6d > 2h",
};
const STRAIGHTS = { lowest: "As 2d 3c", highest: "Qd Kc Ah", none: "Ks Ad 2c" };

const vi: RulesText = {
  aim: "Từ 2 đến 4 người, bộ 52 lá, mỗi người 10 lá. *Ai đánh hết bài trước thì thắng.*",
  sections: [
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
          quad: ["Tứ quý", "Chặt được một lá 2 hoặc tứ quý nhỏ hơn. Không chặt được đôi 2."],
        }),
        "Trong sảnh, A đứng đầu hay cuối đều được, còn 2 tính là lá nhỏ.",
        figures(STRAIGHTS, {
          lowest: ["Sảnh nhỏ nhất", "Kế đến là 2-3-4."],
          highest: ["Sảnh ba lá lớn nhất"],
          none: ["Không phải sảnh", "Sảnh không nối vòng qua A."],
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
        "Bạn có 15 giây để báo sâm, thường là 30 giây cho mỗi lượt. Hết giờ, bàn đi thay bạn: không báo, bỏ lượt, hoặc ra một lá lẻ khi cần.",
      ],
    },
    {
      title: "Tính xu",
      blocks: [
        "Mọi khoản tính theo mức cược. Các ví dụ dùng bàn *bốn người, cược 10 xu*.",
        {
          prices: [
            {
              name: "Đếm lá",
              rule: "Người thua trả người thắng 1 cược cho mỗi lá còn lại.",
              example: "Còn 4 lá: trả 40 xu.",
            },
            {
              name: "Cóng",
              rule: "Chưa đánh được lá nào thì trả 14 cược thay vì 10.",
              example: "Còn nguyên 10 lá: trả 140 xu.",
            },
            {
              name: "Thối 2",
              rule: "Người thua còn giữ 2 trả thêm 20 cược, mấy lá 2 cũng vậy.",
              example: "Còn 6, J, 2: trả 30 + 200 = 230 xu.",
            },
            {
              name: "Chặt",
              rule: "Người bị tứ quý chặt trả ngay 20 cược. Chặt chồng thì mỗi lần tính riêng.",
              example: "Bình chặt 2 của An, Chi chặt lại Bình: An trả Bình 200, Bình trả Chi 200.",
            },
            {
              name: "Về bằng 2",
              rule: "Bộ cuối toàn lá 2 thì không ai thắng. Bạn trả mỗi người 1 cược cho mỗi lá họ đã đánh, và không đếm lá nữa. Về bằng sảnh có 2 thì vẫn thắng.",
              example: "Ba người kia đã đánh 7, 5 và 2 lá: bạn trả 70, 50 và 20 xu.",
            },
          ],
        },
        "Không ai phải trả quá số xu mình có trên bàn. Nếu bàn thu phí, phí trừ vào tiền thắng cuối ván, không tính tiền chặt.",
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
              rule: "Không ai chặn được: mỗi người trả bạn 20 cược.",
              example: "Bạn nhận 3 × 200 = 600 xu.",
            },
            {
              name: "Đền sâm",
              rule: "Bị chặn là ván dừng, người chặn thắng. Bạn trả họ 20 cược nhân với số đối thủ.",
              example: "Người chặn nhận cả 600 xu.",
            },
            {
              name: "Sâm về bằng 2",
              rule: "Bộ cuối toàn lá 2: bạn trả mỗi người 20 cược, không ai thắng.",
              example: "Mỗi người nhận 200 xu.",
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
              rule: "Bạn vẫn được làm khác, sau lời nhắc. Nhưng nếu người đó thắng ngay nước sau, bạn trả tiền đếm lá thay cả làng. Thối 2 và 4 cược thêm vì cóng thì ai nấy tự trả.",
              example: "Bạn còn 3 lá, hai người kia còn 4 và 5 lá: mình bạn trả 120 xu.",
            },
          ],
        },
      ],
    },
    {
      title: "Luật bàn",
      blocks: [
        "Trên đây là luật chuẩn. Chủ bàn có thể đổi các mức phạt, cấm 2 trong sảnh, cho tứ quý chặt đôi 2, phạt thối tứ quý, hoặc bật *ăn trắng*.",
        "Ăn trắng là thắng ngay khi chia bài, mỗi người trả 20 cược. Từ lớn đến nhỏ: sảnh 10 lá, tứ quý 2, 10 lá cùng màu, ba sám cô, năm đôi.",
      ],
    },
  ],
};

const en: RulesText = {
  aim: "Two to four players, 52 cards, ten each. *The first to play all their cards wins.*",
  sections: [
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
            "Chops (chặt) one 2 or a lower four, but not a pair of 2s.",
          ],
        }),
        "In a straight, an ace goes at either end and a 2 is low.",
        figures(STRAIGHTS, {
          lowest: ["The lowest straight", "2-3-4 comes next."],
          highest: ["The highest of three cards"],
          none: ["Not a straight", "It cannot run on past the ace."],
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
        "You get 15 seconds to declare, and usually 30 for a turn. After that the table moves for you: no sâm, a pass, or a single where one is needed.",
      ],
    },
    {
      title: "Who pays what",
      blocks: [
        "Everything is counted in stakes. The examples have *four players and a stake of 10 chips*.",
        {
          prices: [
            {
              name: "Cards left",
              rule: "Each loser pays the winner 1 stake a card.",
              example: "Four cards left: 40 chips.",
            },
            {
              name: "Frozen (cóng)",
              rule: "A loser who never played pays 14 stakes instead of 10.",
              example: "All ten cards left: 140 chips.",
            },
            {
              name: "Caught with a 2 (thối 2)",
              rule: "A loser with any 2s pays 20 stakes more, however many they are.",
              example: "6, J and 2 left: 30 + 200 = 230 chips.",
            },
            {
              name: "Chop (chặt)",
              rule: "Whoever is beaten by four of a kind pays 20 stakes at once. Each chop in a chain is paid by itself.",
              example:
                "Bình chops An's 2, and Chi chops Bình: An pays Bình 200, and Bình pays Chi 200.",
            },
            {
              name: "Going out on 2s",
              rule: "If your last set is only 2s, nobody wins. You pay each opponent 1 stake for each card they played, and cards left are not counted. A straight with a 2 in it is a fine finish.",
              example: "The others have played 7, 5 and 2 cards: you pay 70, 50 and 20 chips.",
            },
          ],
        },
        "Nobody pays more than they have at the table. If the table has a fee, it comes out of the winnings at the end, not out of chops.",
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
              rule: "Each opponent pays you 20 stakes.",
              example: "You collect 3 × 200 = 600 chips.",
            },
            {
              name: "You are beaten (đền sâm)",
              rule: "The game stops and the blocker wins. You pay them 20 stakes for every opponent.",
              example: "The blocker collects all 600 chips.",
            },
            {
              name: "You finish on 2s",
              rule: "Your last set is only 2s: you pay each opponent 20 stakes, and nobody wins.",
              example: "Each of them collects 200 chips.",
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
              rule: "You may ignore this, after a warning. But if they win on the very next move, you pay for every loser's cards. Each still pays for their own 2s, and the extra 4 stakes for being frozen.",
              example: "You hold 3 cards and the other losers 4 and 5: you alone pay 120 chips.",
            },
          ],
        },
      ],
    },
    {
      title: "House rules",
      blocks: [
        "These are the standard rules. A host can change the penalties, keep 2s out of straights, let four of a kind chop a pair of 2s, charge for holding four of a kind, or allow *instant wins* (ăn trắng).",
        "An instant win takes 20 stakes from everybody at the deal. Best first: a ten-card straight, four 2s, ten cards of one colour, three triples, five pairs.",
      ],
    },
  ],
};

export default defineTexts({ vi, en });
