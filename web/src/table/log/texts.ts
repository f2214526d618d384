import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: { title: "Diễn biến ván", empty: "Chưa có nước đi nào." },
  en: { title: "Game log", empty: "Nobody has moved yet." },
});
