import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    lastGame: "Ván trước",
    replay: "Xem lại",
    nextHasBegun: "Ván mới đã chia. Đọc xong, bạn đóng lại để về bàn.",
  },
  en: {
    lastGame: "Last game",
    replay: "Replay",
    nextHasBegun: "The next game has been dealt. Close this to return to it.",
  },
});
