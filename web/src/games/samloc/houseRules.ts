import { defineUnit, type HouseRuleWording, PERCENT } from "../../game-kit";
import { defineTexts } from "../../lib/i18n";

/** A card left in hand costs one stake, so Vietnamese players count every penalty in cards. */
export const STAKES = defineUnit("lá", "stake");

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
      about: "Thua mà chưa đánh được gì thì tính chừng này lá, thay vì 10. Mỗi lá bằng mức cược.",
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
    chop_chain: {
      name: "Chặt chồng",
      about:
        "Người vừa chặt lại bị chặt trong cùng vòng: giá như cũ, giá gấp đôi lần trước, hay người bị chặt sau cùng chịu hết.",
      choices: { separate: "Tính riêng", double: "Gấp đôi", last: "Người cuối chịu" },
    },
    foul_pays: {
      name: "Đền báo 1",
      about:
        "Ai để người báo 1 về thì trả tiền đếm lá thay mọi nhà. Đền làng là trả luôn cả cóng và thối của họ.",
      choices: { cards: "Tiền đếm lá", everything: "Đền làng" },
    },
    out_on_twos: {
      name: "Về bằng 2",
      about: "Trả mỗi nhà chừng này. Để trống thì mỗi nhà đã đánh mấy lá, bạn trả họ bấy nhiêu.",
      none: "theo số lá đã đánh",
    },
    sam_priority: {
      name: "Nhiều nhà báo sâm",
      about: "Sâm thuộc về người bấm trước, hay chờ đủ cả bàn rồi xét theo lượt đi.",
      choices: { first: "Ai nhanh hơn", order: "Theo lượt đi" },
    },
    first_lead: {
      name: "Đi trước ván đầu",
      about: "Dùng khi không có người thắng ván trước. Lá nhỏ nhất bộ bài là 3 bích.",
      choices: { random: "Ngẫu nhiên", lowest: "Lá nhỏ nhất" },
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
    chop_chain: {
      name: "Chop on a chop (chặt chồng)",
      about:
        "When a chopper is chopped in the same round: the same price, twice the last one, or the last one beaten pays for them all.",
      choices: { separate: "Same price", double: "Doubles", last: "Last pays all" },
    },
    foul_pays: {
      name: "A báo 1 foul pays for",
      about:
        "Whoever lets the last card out pays for every loser's cards. Under đền làng they pay the losers' penalties too.",
      choices: { cards: "Cards left", everything: "Everything" },
    },
    out_on_twos: {
      name: "Going out on 2s",
      about: "What you pay each opponent. Leave it empty to pay a stake for each card they played.",
      none: "by cards played",
    },
    sam_priority: {
      name: "If several declare sâm",
      about: "The quickest has it, or everybody answers and the earliest in playing order has it.",
      choices: { first: "Quickest", order: "Playing order" },
    },
    first_lead: {
      name: "First lead",
      about: "Who leads when no last winner is playing. The lowest card of all is the 3 of spades.",
      choices: { random: "Random", lowest: "Lowest card" },
    },
  },
});

const presetHints = defineTexts({
  vi: {
    standard: "Không ăn trắng, thối 2 mất 20 lá.",
    popular: "Có ăn trắng, thối mỗi con 2 mất 5 lá.",
    village: "Chặt chồng gấp đôi, có đền làng.",
  },
  en: {
    standard: "No instant wins; 2s left cost 20 stakes.",
    popular: "Instant wins; each 2 left costs 5 stakes.",
    village: "Chops double; a foul pays for everyone.",
  },
});

const presetNames = defineTexts({ vi: { village: "Luật làng" }, en: { village: "Village" } });

const headings = defineTexts({
  vi: { penalties: "Cóng, thối và đền", chops: "Chặt", sam: "Sâm và ăn trắng" },
  en: { penalties: "Penalties", chops: "Chops", sam: "Sâm and instant wins" },
});

const groups = () => ({
  [headings().penalties]: [
    "frozen",
    "twos_left",
    "twos_left_each",
    "quads_left",
    "out_on_twos",
    "foul_pays",
  ],
  [headings().chops]: ["chop", "chop_chain", "quad_beats_pair_of_twos"],
  [headings().sam]: ["sam", "failed_sam_pays", "sam_priority", "instant_win"],
});

export const houseRules: HouseRuleWording = {
  rules,
  presetHints,
  presetNames,
  groups,
  notScored: ["sam_priority", "first_lead"],
  units: {
    frozen: STAKES,
    chop: STAKES,
    sam: STAKES,
    twos_left: STAKES,
    quads_left: STAKES,
    out_on_twos: STAKES,
    fee_percent: PERCENT,
  },
};
