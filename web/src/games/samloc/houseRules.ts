import { type HouseRuleWording, PERCENT, STAKES } from "../../game-kit/houseRules";
import { defineTexts } from "../../lib/i18n";

const rules = defineTexts({
  vi: {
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
      about: "Phần bàn giữ lại từ khoản người về nhất thu cuối ván. Không tính chặt và ván sâm.",
    },
    instant_win: {
      name: "Ăn trắng",
      about:
        "Thắng ngay khi được chia sảnh mười lá, tứ quý 2, mười lá cùng màu, ba sám cô hoặc năm đôi.",
    },
  },
  en: {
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
  },
});

const presetHints = defineTexts({
  vi: {
    standard: "Không ăn trắng. Cóng mất 14 lần cược; bị chặt hay thối 2 mất 20.",
    popular: "Có ăn trắng. Cóng hay bị chặt mất 15 lần cược; thối mỗi lá 2 hay tứ quý mất 5.",
  },
  en: {
    standard:
      "No instant wins. Playing no card costs 14 stakes. Being chopped or left with 2s costs 20.",
    popular:
      "Instant wins. Playing no card or being chopped costs 15 stakes. Each 2 or quad left costs 5.",
  },
});

export const houseRules: HouseRuleWording = {
  rules,
  presetHints,
  units: {
    frozen: STAKES,
    chop: STAKES,
    sam: STAKES,
    twos_left: STAKES,
    quads_left: STAKES,
    fee_percent: PERCENT,
  },
};
