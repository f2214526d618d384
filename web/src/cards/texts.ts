import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    faceDown: "Lá úp",
    secret: "Lá tẩy, chỉ bạn thấy",
    suits: { c: "chuồn", d: "rô", h: "cơ", s: "bích" },
    ranks: { J: "J", Q: "Q", K: "K", A: "Át" },
    card: (rank: string, suit: string) => `${rank} ${suit}`,
  },
  en: {
    faceDown: "Face-down card",
    secret: "Only you can see this card",
    suits: { c: "clubs", d: "diamonds", h: "hearts", s: "spades" },
    ranks: { J: "Jack", Q: "Queen", K: "King", A: "Ace" },
    card: (rank: string, suit: string) => `${rank} of ${suit}`,
  },
});
