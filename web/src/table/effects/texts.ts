import { chipsWord } from "../../game-kit";
import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    yourTurn: "Đến lượt bạn",
    announcements: "Thông báo của bàn",
    newGame: "Ván mới.",
    yourCards: (cards: string) => `Bài của bạn: ${cards}.`,
    won: (chips: string) => `Bạn được ${chips} ${chipsWord()}.`,
    lost: (chips: string) => `Bạn mất ${chips} ${chipsWord()}.`,
    even: "Bạn hoà vốn.",
  },
  en: {
    yourTurn: "Your turn",
    announcements: "Table announcements",
    newGame: "New game.",
    yourCards: (cards: string) => `Your cards: ${cards}.`,
    won: (chips: string) => `You gain ${chips} ${chipsWord()}.`,
    lost: (chips: string) => `You lose ${chips} ${chipsWord()}.`,
    even: "You break even.",
  },
});
