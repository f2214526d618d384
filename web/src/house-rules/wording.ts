import { defineTexts } from "../lib/i18n";

export type Unit = "stakes" | "chips" | "percent" | "raises" | "seconds";

export interface Wording {
  name: string;
  /** What the rule does; for a switch, when it is on. */
  about: string;
  unit?: Unit;
  /** The words for each choice. */
  choices?: Record<string, string>;
  /** How to tell of a switch that is off, for those that are on as standard. */
  off?: string;
}

const vi = {
  turn_seconds: {
    name: "Thời gian mỗi lượt",
    about: "Hết giờ thì bàn tự đi thay bạn.",
  },
  low_straights: {
    name: "Sảnh A-2-3 và 2-3-4",
    about: "A và 2 được đứng đầu sảnh, thành những sảnh nhỏ nhất.",
    off: "Không có sảnh A-2-3 và 2-3-4",
  },
  quad_beats_pair_of_twos: {
    name: "Tứ quý chặt được đôi 2",
    about: "Tứ quý chặt được cả đôi 2, không chỉ một lá 2.",
  },
  frozen: {
    name: "Cóng",
    about: "Thua mà chưa đánh được lá nào thì mất chừng này, thay cho tiền đếm lá.",
  },
  chop: {
    name: "Bị chặt",
    about: "Trả ngay cho người dùng tứ quý chặt lá 2 hay tứ quý của bạn.",
  },
  sam: {
    name: "Tiền sâm",
    about:
      "Mỗi nhà trả chừng này cho người thắng sâm hay ăn trắng. Đền sâm cũng tính theo mỗi nhà.",
  },
  failed_sam_pays: {
    name: "Đền sâm cho",
    about: "Khi sâm bị chặn, người chặn ăn hết hay mỗi nhà được một phần.",
    choices: { blocker: "Người chặn", table: "Cả làng" },
  },
  twos_left: {
    name: "Thối 2",
    about: "Người thua còn lá 2 trên tay phải trả thêm chừng này.",
  },
  twos_left_each: {
    name: "Thối 2 tính từng lá",
    about: "Còn mấy lá 2 thì phạt mấy lần, thay vì chỉ một lần.",
  },
  quads_left: {
    name: "Thối tứ quý",
    about: "Người thua trả thêm cho mỗi tứ quý còn trên tay, không kể tứ quý 2.",
  },
  fee_percent: {
    name: "Phí bàn",
    about: "Phần bàn giữ lại từ số xu người về nhất thu cuối ván. Không tính tiền chặt và ván sâm.",
  },
  instant_win: {
    name: "Ăn trắng",
    about:
      "Thắng ngay khi được chia sảnh mười lá, tứ quý 2, mười lá cùng màu, ba sám hoặc năm đôi.",
  },
  min_bet: {
    name: "Tố ít nhất",
    about: "Mức nhỏ nhất của một lần tố hay tố thêm, trừ khi tố hết xu.",
  },
  limit: {
    name: "Tố nhiều nhất",
    about: "Mức lớn nhất của một lần tố hay tố thêm.",
  },
  max_raises: {
    name: "Số lần tố thêm",
    about: "Mỗi vòng được tố thêm mấy lần sau lần tố đầu. Để trống nếu không giới hạn.",
  },
  checking: {
    name: "Được nhường lượt",
    about: "Khi chưa ai tố, bạn được bấm Xem để nhường lượt, thay vì phải tố hoặc úp bài.",
  },
  choose_upcard: {
    name: "Tự chọn lá ngửa",
    about: "Hai lá đầu đều chia úp, rồi mỗi người chọn một lá để lật.",
  },
  low_straight: {
    name: "Sảnh A-7-8-9-10",
    about: "Năm lá này được tính là sảnh nhỏ nhất.",
  },
  ties: {
    name: "Bài ngang nhau thì so",
    about: "Chẳng hạn hai nhà cùng đôi K: so tiếp các lá còn lại, hay so ngay chất của đôi.",
    choices: { ranks: "Lá còn lại", suit: "Chất" },
  },
};

const en: typeof vi = {
  turn_seconds: {
    name: "Time for a turn",
    about: "When it runs out, the table moves for you.",
  },
  low_straights: {
    name: "A-2-3 and 2-3-4 straights",
    about: "An ace or a 2 may start a straight, which makes the lowest ones.",
    off: "No A-2-3 or 2-3-4 straights",
  },
  quad_beats_pair_of_twos: {
    name: "Four of a kind chops a pair of 2s",
    about: "It beats a pair of 2s as well as a single 2.",
  },
  frozen: {
    name: "Frozen (cóng)",
    about: "What you pay, in place of counting cards, if you lose without playing any.",
  },
  chop: {
    name: "Chop (chặt)",
    about: "Paid at once to the player whose four of a kind beats your 2 or your four of a kind.",
  },
  sam: {
    name: "Price of a sâm",
    about: "Each opponent pays this for a sâm or an instant win. A failed sâm costs it for each.",
  },
  failed_sam_pays: {
    name: "A blocked sâm pays",
    about: "Either the blocker takes it all, or each opponent gets a share.",
    choices: { blocker: "The blocker", table: "Everybody" },
  },
  twos_left: {
    name: "2s left (thối 2)",
    about: "What a loser pays on top for still holding a 2.",
  },
  twos_left_each: {
    name: "Each 2 left is charged",
    about: "A loser pays for every 2 in hand, rather than once.",
  },
  quads_left: {
    name: "Four of a kind left",
    about: "What a loser pays on top for each four of a kind in hand, 2s aside.",
  },
  fee_percent: {
    name: "Table fee",
    about: "Kept from what the winner collects at the end. Chops and sâm games are free of it.",
  },
  instant_win: {
    name: "Instant wins (ăn trắng)",
    about:
      "Win at the deal with a ten-card straight, four 2s, one colour, three triples or five pairs.",
  },
  min_bet: {
    name: "Smallest bet",
    about: "The least that you may bet or raise, unless you go all-in.",
  },
  limit: {
    name: "Largest bet",
    about: "The most that you may bet or raise at once.",
  },
  max_raises: {
    name: "Raises in a round",
    about: "How many may follow the first bet. Leave it empty for no cap.",
  },
  checking: {
    name: "Checking allowed",
    about: "While nobody has bet, you may check instead of betting or folding.",
  },
  choose_upcard: {
    name: "Choose your up card",
    about: "Your first two cards come face down, and you pick the one to show.",
  },
  low_straight: {
    name: "A-7-8-9-10 straight",
    about: "These five cards count as the lowest straight.",
  },
  ties: {
    name: "Ties are settled by",
    about: "Between two pairs of kings, say: the other cards, or the best suit in the pair.",
    choices: { ranks: "Other cards", suit: "Suit" },
  },
};

const UNITS: Record<string, Unit> = {
  turn_seconds: "seconds",
  frozen: "stakes",
  chop: "stakes",
  sam: "stakes",
  twos_left: "stakes",
  quads_left: "stakes",
  fee_percent: "percent",
  min_bet: "chips",
  limit: "chips",
  max_raises: "raises",
};

const words = defineTexts<Record<string, Wording>>({ vi, en });

export function wordingOf(key: string): Wording {
  return { name: key, about: "", ...words()[key], unit: UNITS[key] };
}
