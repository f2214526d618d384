import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    hint: "Gợi ý",
    options: "Những nước hay nhất, kèm mức được thua trung bình cả ván",
    asGood: (move: string) => `${move} cũng gần ngang`,
    close: "Đóng gợi ý",
    thinking: "Để xem nào…",
    warmingUp: "Huấn luyện viên đang khởi động…",
    notYourTurn: "Đến lượt bạn sẽ có gợi ý",
    openFirst: "Mở lá tẩy để xem gợi ý",
    notTheBest: "Chưa đúng.",
    review: "Phân tích ván",
  },
  en: {
    hint: "Hint",
    options: "The best moves, with what each wins or loses on average",
    asGood: (move) => `${move} is about as good`,
    close: "Close the hint",
    thinking: "Let me see…",
    warmingUp: "The coach is warming up…",
    notYourTurn: "Hints come on your turn",
    openFirst: "Open your down card to see the hint",
    notTheBest: "Not the best.",
    review: "Review this game",
  },
});
