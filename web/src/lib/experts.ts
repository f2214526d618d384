import { signal } from "@preact/signals";
import { defineTexts } from "./i18n";

/** Some servers can run neither the expert nor the coach. The room says so as the app starts. */
export const hasExperts = signal(true);

export const noExperts = defineTexts({
  vi: {
    why: "Máy tính mở phòng này không chạy được trình độ Cao thủ và huấn luyện viên.",
    standIn: "Máy Cao thủ đang ngồi sẽ chơi ở trình độ Vừa.",
  },
  en: {
    why: "The computer that hosts this room cannot run the Expert level or the coach.",
    standIn: "An Expert that is already seated plays as Normal.",
  },
});
