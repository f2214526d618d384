import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    yourTurn: "Đến lượt bạn",
    announcements: "Thông báo của bàn",
    newGame: "Ván mới.",
    yourCards: (cards: string) => `Bài của bạn: ${cards}.`,
    won: (chips: string) => `Bạn được ${chips} xu.`,
    lost: (chips: string) => `Bạn mất ${chips} xu.`,
    even: "Bạn hoà vốn.",
  },
  en: {
    yourTurn: "Your turn",
    announcements: "Table announcements",
    newGame: "New game.",
    yourCards: (cards: string) => `Your cards: ${cards}.`,
    won: (chips: string) => `You gain ${chips} chips.`,
    lost: (chips: string) => `You lose ${chips} chips.`,
    even: "You break even.",
  },
});
