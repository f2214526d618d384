import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    hint: "Gợi ý",
    thinking: "Để xem nào…",
    warmingUp: "Huấn luyện viên đang khởi động…",
    notYourTurn: "Đến lượt bạn sẽ có gợi ý",
    review: "Phân tích ván",
  },
  en: {
    hint: "Hint",
    thinking: "Let me see…",
    warmingUp: "The coach is warming up…",
    notYourTurn: "Hints come on your turn",
    review: "Review this game",
  },
});
