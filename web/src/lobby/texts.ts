import { defineTexts, formatChips } from "../lib/i18n";
import type { Settings } from "../wire";

type ByName = Record<string, string>;

export const t = defineTexts({
  vi: {
    lobby: "Sảnh chơi",
    openTables: "Các bàn đang mở",
    quietTables: "Các bàn đang vắng người",
    empty: "Chưa có bàn nào. Bạn mở bàn đầu tiên rồi rủ mọi người vào nhé!",
    newTable: "Mở bàn mới",
    open: "Mở bàn",
    game: "Trò chơi",
    seats: "Số chỗ",
    stake: "Mức cược",
    quickPlay: "Chơi nhanh",
    quickPlayHint:
      "Ngồi vào một bàn luật chuẩn còn chỗ. Nếu chưa có, bạn chơi với máy trong lúc chờ người khác.",
    findSeat: "Tìm chỗ ngồi",
    code: "Mã bàn hoặc đường dẫn",
    codeExample: "Ví dụ: K7M2XP",
    enter: "Vào",
    codeProblems: {
      bad_request: "Mã bàn gồm sáu chữ cái không dấu hoặc chữ số, ví dụ K7M2XP.",
      no_such_table: "Không có bàn nào mang mã này. Bạn xem lại mã, hoặc có thể bàn đã đóng.",
    } as ByName,
    buyIn: "Xu mang vào bàn",
    wallet: (chips: string) => `Ví của bạn có ${chips}.`,
    newWallet: (chips: string) => `Người mới được tặng ${chips}.`,
    range: (least: string, most: string) => `Bàn này nhận từ ${least} đến ${most}.`,
    cannotAfford: "Bạn thử mức cược thấp hơn nhé.",
    youBring: (chips: string) => `Bạn sẽ mang ${chips} vào bàn.`,
    alreadySeated: "Bạn vẫn còn chỗ ở một bàn. Muốn sang bàn khác, bạn rời bàn đó trước nhé.",
    backToTable: "Về bàn của bạn",
    isPrivate: "Bàn riêng",
    privateHint: "Chỉ ai có đường dẫn mới vào được.",
    stakeOf: (chips: string) => `Cược ${chips}`,
    houseRules: "luật riêng",
    bots: (count: number) => `${count} máy`,
    join: "Vào bàn",
    watch: "Xem",
    goBack: "Chơi tiếp",
    againstBots: (game: string) => `Chơi ${game} với máy`,
    deal: "Chia bài",
  },
  en: {
    lobby: "Lobby",
    openTables: "Open tables",
    quietTables: "Tables where everybody is away",
    empty: "No tables yet. Open the first one and call the others over!",
    newTable: "New table",
    open: "Open the table",
    game: "Game",
    seats: "Seats",
    stake: "Stake",
    quickPlay: "Quick play",
    quickPlayHint:
      "Take a free seat at a standard table. If there is none, you play bots until others come.",
    findSeat: "Find a seat",
    code: "Table code or link",
    codeExample: "Such as K7M2XP",
    enter: "Go",
    codeProblems: {
      bad_request: "A table code is six letters or digits, such as K7M2XP.",
      no_such_table: "No table has that code. Check it, or the table may have closed.",
    },
    buyIn: "Chips to bring",
    wallet: (chips) => `Your wallet has ${chips}.`,
    newWallet: (chips) => `A new player gets ${chips}.`,
    range: (least, most) => `This table takes ${least} to ${most}.`,
    cannotAfford: "Try a lower stake.",
    youBring: (chips) => `You will bring ${chips} to the table.`,
    alreadySeated: "You still have a seat at a table. Leave it first if you want another.",
    backToTable: "Back to your table",
    isPrivate: "Private table",
    privateHint: "Only people with the link can join.",
    stakeOf: (chips) => `Stake ${chips}`,
    houseRules: "house rules",
    bots: (count) => (count === 1 ? "1 bot" : `${count} bots`),
    join: "Join",
    watch: "Watch",
    goBack: "Return",
    againstBots: (game) => `Play ${game} against bots`,
    deal: "Deal me in",
  },
});

/** A table's terms in a few words. */
export function termsOf({ stake, rules }: Settings): string {
  const terms = t().stakeOf(formatChips(stake));
  return Object.keys(rules).length > 0 ? `${terms} · ${t().houseRules}` : terms;
}
