import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    anonymous: "Người chơi ẩn danh",
    yourName: "Tên của bạn",
    anotherName: "Gợi ý tên khác",
    rename: "Đổi tên",
    save: "Lưu",
    atTables: (chips: string) => `+ ${chips} trên bàn`,
    broke: "Sắp hết xu rồi? Nhận lì xì để chơi tiếp nhé.",
    topUp: "Nhận lì xì",
    toppedUp: (chips: string) => `Ví của bạn giờ có ${chips}. Chúc may mắn!`,
    program: "Máy",
    isProgram: "Đây là máy do một người chơi tự viết.",
  },
  en: {
    anonymous: "Anonymous player",
    yourName: "Your name",
    anotherName: "Suggest another name",
    rename: "Change name",
    save: "Save",
    atTables: (chips) => `+ ${chips} at tables`,
    broke: "Running out of chips? More are free.",
    topUp: "Top up",
    toppedUp: (chips) => `Your wallet now has ${chips}. Good luck!`,
    program: "Bot",
    isProgram: "This is a bot that a player wrote.",
  },
});
