import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    title: "Phím tắt",
    controls: "Bài và nút của bạn",
    useLetters: "Dùng phím chữ và số",
    useLettersHint: "Khi tắt, bạn vẫn chơi được bằng Tab, mũi tên, Space và Enter",
    anyGame: {
      N: "Bắt đầu ván tiếp",
      V: "Xem bàn hoặc kết quả",
      H: "Gợi ý, khi chơi một mình với máy",
      L: "Diễn biến ván",
      "?": "Bảng này",
    },
  },
  en: {
    title: "Keyboard shortcuts",
    controls: "Your cards and moves",
    useLetters: "Use letter and number keys",
    useLettersHint: "Without them you can still play with Tab, the arrows, Space and Enter",
    anyGame: {
      N: "Start the next game",
      V: "See the table or the result",
      H: "A hint, when alone with bots",
      L: "Game log",
      "?": "This list",
    },
  },
});
