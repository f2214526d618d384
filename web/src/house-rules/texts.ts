import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    rules: "Luật chơi",
    turnTime: { name: "Thời gian mỗi lượt", about: "Hết giờ thì bàn tự đi thay bạn." },
    ownRules: "Luật riêng của bàn bạn.",
    adjust: "Chỉnh luật và thời gian",
    adjustUntimed: "Chỉnh luật",
    changes: (count: number) => `${count} thay đổi`,
    changedFrom: (standard: string) => `Đã đổi. Chuẩn: ${standard}`,
    on: "bật",
    off: "tắt",
    noCap: "không giới hạn",
    outOfRange: (least: string, most: string) => `Hãy nhập một số nguyên từ ${least} đến ${most}.`,
    isStandard: "Bàn này chơi theo luật chuẩn.",
    differences: "Khác với luật chuẩn",
  },
  en: {
    rules: "Rules",
    turnTime: { name: "Time for a turn", about: "When it runs out, the table moves for you." },
    ownRules: "Your own house rules.",
    adjust: "Adjust rules and time",
    adjustUntimed: "Adjust the rules",
    changes: (count) => `${count} changed`,
    changedFrom: (standard) => `Changed. Standard: ${standard}`,
    on: "on",
    off: "off",
    noCap: "no cap",
    outOfRange: (least, most) => `Enter a whole number from ${least} to ${most}.`,
    isStandard: "This table plays by the standard rules.",
    differences: "Differences from standard",
  },
});
