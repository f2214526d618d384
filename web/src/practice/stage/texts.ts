import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    news: "Diễn biến vừa rồi",
    botsWaking: "Máy đang khởi động, bạn chờ chút nhé…",
    movedOn: "Lượt đó bạn đã đi rồi. Ván tiếp tục từ chỗ mới nhất.",
  },
  en: {
    news: "The latest move",
    botsWaking: "The bots are warming up. One moment…",
    movedOn: "You had already played that turn. The game goes on from where it is now.",
  },
});
