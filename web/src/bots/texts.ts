import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    level: "Trình độ của máy",
    levels: { easy: "Dễ", normal: "Vừa", expert: "Cao thủ" },
    about: {
      easy: "Chơi đơn giản, hợp với người mới",
      normal: "Chơi chắc tay, ít mắc lỗi",
      expert: "Tính kỹ từng nước, rất khó thắng",
    },
    fromNextDeal: "Trình độ mới áp dụng từ ván sau.",
  },
  en: {
    level: "Bot level",
    levels: { easy: "Easy", normal: "Normal", expert: "Expert" },
    about: {
      easy: "Plays simply: good for learning",
      normal: "Steady, with few mistakes",
      expert: "Weighs every move and is hard to beat",
    },
    fromNextDeal: "A new level holds from the next deal.",
  },
});
