import { applying, type Block, type Section } from "../../../game-kit";
import { defineTexts, formatChips } from "../../../lib/i18n";
import type { Facts } from "./facts";

/** The share of a turn's time that there is to declare in. */
const WINDOW_SHARE = 0.5;

const t = defineTexts({
  vi: {
    anyNumber: "Từ 2 đến 5 người",
    seats: (seats: number) => `Bàn ${seats} ghế`,
    aim: (who: string) => `${who}, bộ 52 lá, mỗi người 10 lá. *Ai đánh hết bài trước thì thắng.*`,
    title: "Một ván diễn ra thế nào",
    window: "*Báo sâm hay không?* Cả bàn xem bài rồi trả lời.",
    priority: {
      first: "Ai báo nhanh nhất được sâm.",
      order:
        "Đủ mọi người trả lời thì bàn mới công bố. Nhiều nhà cùng báo thì sâm thuộc về ai đến lượt sớm nhất, tính từ người lẽ ra đi trước; những nhà kia không bị phạt.",
    },
    lead: "*Đi trước* là người báo sâm, không ai báo thì là người thắng ván trước.",
    firstLead: {
      random: "Không có người đó thì bàn chọn ngẫu nhiên.",
      lowest:
        "Không có người đó thì ai cầm lá nhỏ nhất đi trước; cùng số thì bích nhỏ nhất, rồi đến chuồn, rô, cơ.",
    },
    anySet: "Người đi trước phải đánh một bộ bất kỳ.",
    steps: [
      "*Chặn hoặc bỏ lượt*, lần lượt ngược chiều kim đồng hồ. Có bài vẫn được bỏ, nhưng đã bỏ thì nghỉ đến hết vòng.",
      "*Hết vòng* khi không còn ai chặn. Người đánh sau cùng mở vòng mới.",
      "*Hết ván* ngay khi có người đánh lá cuối, không ai được chặn nữa. Cả bàn lật bài.",
    ],
    sorting:
      "*Vuốt ngang* để chọn nhiều lá, *vuốt lên* để đánh. Bấm *Xếp* để xếp bài theo số hay theo bộ, hoặc *giữ một lá rồi kéo* tới chỗ bạn muốn.",
    time: (toDeclare: string, turn: number) =>
      `Bạn có ${toDeclare} giây để báo sâm và ${turn} giây cho mỗi lượt. Hết giờ, bàn đi thay bạn: không báo, bỏ lượt, hoặc ra một lá lẻ khi cần.`,
  },
  en: {
    anyNumber: "Two to five players",
    seats: (seats) => `${seats} seats`,
    aim: (who) => `${who}, 52 cards, ten each. *The first to play all their cards wins.*`,
    title: "How a game goes",
    window: "*Sâm or not?* Everybody looks at their hand and answers.",
    priority: {
      first: "The first to declare has it.",
      order:
        "The answers are shown once all are in. If several declare, it goes to whoever's turn comes first, counting from the player who would have led. The others pay no penalty.",
    },
    lead: "*The lead* is the declarer's, or else the last winner's.",
    firstLead: {
      random: "Failing both, the table picks at random.",
      lowest:
        "Failing both, the holder of the lowest card leads. Within a rank, spades are lowest, then clubs, diamonds and hearts.",
    },
    anySet: "The leader must play a set, of any kind.",
    steps: [
      "*Beat it or pass*, in turn, counter-clockwise. You may always pass, but then you are out until the next round.",
      "*The round ends* when nobody is left to beat the set. Whoever played last leads again.",
      "*The game ends* as soon as somebody's last card lands: it cannot be beaten. All hands are shown.",
    ],
    sorting:
      "*Swipe across* cards to pick them, and *flick up* to play. Tap *Sort* to lay your hand out by rank or by sets, or *hold a card and drag it* to where you want it.",
    time: (toDeclare, turn) =>
      `You get ${toDeclare} seconds to declare, and ${turn} for a turn. After that the table moves for you: no sâm, a pass, or a single where one is needed.`,
  },
});

export const describeAim = ({ seats, isOnSheet }: Facts) =>
  t().aim(seats && !isOnSheet ? t().seats(seats) : t().anyNumber);

/** A sheet has no say in who gets a sâm or the first lead, so it leaves both to its players. */
export function describePlay({ rules, turnSeconds, isOnSheet }: Facts): Section {
  const isOnline = !isOnSheet;
  const opening = [
    applying(t().window, isOnline && t().priority[rules.sam_priority]),
    applying(t().lead, isOnline && t().firstLead[rules.first_lead], t().anySet),
  ];
  return {
    title: t().title,
    blocks: applying<Block>(
      { steps: [...opening.map((sentences) => sentences.join(" ")), ...t().steps] },
      isOnline && t().sorting,
      isOnline && !!turnSeconds && t().time(formatChips(turnSeconds * WINDOW_SHARE), turnSeconds),
    ),
  };
}
