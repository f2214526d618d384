import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    cover: "Úp lá tẩy để nặn",
    open: "Mở lá tẩy",
    drag: "Kéo để nặn",
    openToChoose: "Nặn hoặc chạm để xem hai lá",
    keys: [
      ["D", "Úp hoặc mở lá tẩy của bạn"],
      ["K", "Khoe bài khi hết ván"],
    ],
    show: "Khoe bài",
    shown: "Đã khoe",
  },
  en: {
    cover: "Turn your down card over to squeeze it",
    open: "Open your down card",
    drag: "Drag to peek",
    openToChoose: "Drag or tap to see your cards",
    keys: [
      ["D", "Turn your down card over, or open it"],
      ["K", "Show your card after the game"],
    ],
    show: "Show card",
    shown: "Shown",
  },
});
