import { chipsWord } from "../game-kit/houseRules";
import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    result: "Kết quả ván",
    showResult: "Kết quả",
    showTable: "Xem bàn",
    youWin: "Bạn thắng!",
    you: "bạn",
    payments: "Ai trả ai",
    pays: "trả",
    house: "phòng chơi",
    ranShort: (owed: string) => `phải trả ${owed} nhưng không đủ ${chipsWord()}`,
    log: "Diễn biến ván",
    emptyLog: "Chưa có nước đi nào.",
    host: "Chủ bàn",
    theirTurn: "Đang đến lượt",
  },
  en: {
    result: "Result",
    showResult: "Result",
    showTable: "See table",
    youWin: "You win!",
    you: "you",
    payments: "Who pays whom",
    pays: "pays",
    house: "the house",
    ranShort: (owed: string) => `owed ${owed} but ran out of ${chipsWord()}`,
    log: "Game log",
    emptyLog: "Nobody has moved yet.",
    host: "Host",
    theirTurn: "To play",
  },
});
