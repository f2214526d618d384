import { defineTexts, formatChips } from "../i18n";
import type { Settings } from "../wire";

type ByName = Record<string, string>;

export const t = defineTexts({
  vi: {
    lobby: "Sảnh chơi",
    openTables: "Các bàn đang mở",
    empty: "Chưa có bàn nào. Bạn mở bàn đầu tiên rồi rủ mọi người vào nhé!",
    newTable: "Mở bàn mới",
    open: "Mở bàn",
    game: "Trò chơi",
    seats: "Số chỗ",
    stake: "Mức cược",
    rules: "Luật chơi",
    presets: { standard: "Chuẩn", popular: "Phổ biến" } as ByName,
    presetHints: {
      "samloc standard": "Không ăn trắng. Cóng mất 14 lần cược; bị chặt hay thối 2 mất 20.",
      "samloc popular":
        "Có ăn trắng. Cóng hay bị chặt mất 15 lần cược; thối mỗi lá 2 hay tứ quý mất 5.",
      "xito standard": "Lá ngửa do chia. Ai mở vòng cũng phải tố hoặc bỏ.",
      "xito popular": "Tự chọn lá ngửa, được nhường lượt, tố ít nhất một lần cược.",
    } as ByName,
    buyIn: "Xu mang vào bàn",
    wallet: (chips: string) => `Ví của bạn có ${chips}.`,
    isPrivate: "Bàn riêng",
    privateHint: "Chỉ ai có đường dẫn mới vào được.",
    stakeOf: (chips: string) => `Cược ${chips}`,
    houseRules: "luật riêng",
    bots: (count: number) => `${count} máy`,
    join: "Vào bàn",
    watch: "Xem",
    goBack: "Chơi tiếp",
  },
  en: {
    lobby: "Lobby",
    openTables: "Open tables",
    empty: "No tables yet. Open the first one and call the others over!",
    newTable: "New table",
    open: "Open the table",
    game: "Game",
    seats: "Seats",
    stake: "Stake",
    rules: "Rules",
    presets: { standard: "Standard", popular: "Popular" },
    presetHints: {
      "samloc standard": "No instant wins. Frozen costs 14 stakes; a chop or 2s left, 20.",
      "samloc popular": "Instant wins. Frozen or a chop costs 15 stakes; each 2 or quad left, 5.",
      "xito standard": "Your up card is dealt to you, and there is no checking.",
      "xito popular": "Choose your up card, check if you like, and bet from one stake.",
    },
    buyIn: "Chips to bring",
    wallet: (chips) => `Your wallet has ${chips}.`,
    isPrivate: "Private table",
    privateHint: "Only people with the link can join.",
    stakeOf: (chips) => `Stake ${chips}`,
    houseRules: "house rules",
    bots: (count) => (count === 1 ? "1 bot" : `${count} bots`),
    join: "Join",
    watch: "Watch",
    goBack: "Return",
  },
});

/** A table's terms in a few words. */
export function termsOf({ stake, rules }: Settings): string {
  const terms = t().stakeOf(formatChips(stake));
  return Object.keys(rules).length > 0 ? `${terms} · ${t().houseRules}` : terms;
}
