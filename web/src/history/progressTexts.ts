import { defineTexts } from "../lib/i18n";

const games = (count: number) => (count === 1 ? "game" : `${count} games`);

export const t = defineTexts({
  vi: {
    title: "Tiến bộ của bạn",
    onlyYou: "chỉ mình bạn thấy",
    lost: "Thiệt vì đi sai, mỗi ván",
    before: (figure: string) => `trước: ${figure}`,
    ratesOver: (count: number) => `Tỉ lệ trong ${count} ván gần nhất`,
    reviewing: (count: number) => `Huấn luyện viên đang xem lại ván của bạn, còn ${count} ván…`,
    noReviews: "Máy chủ này không phân tích được ván của trò này.",
    chartTitle: (count: number) => `Mức thiệt mỗi ván, trung bình ${count} ván liền`,
    chartInWords: (first: string, last: string) =>
      `Biểu đồ mức thiệt vì đi sai: lúc đầu ${first}, hiện tại ${last} mỗi ván.`,
    covers: (count: number) =>
      `Tính trên ${count} ván được xem lại gần nhất, và chỉ tính những nước sai rõ ràng theo những gì bạn biết lúc đó. May rủi không tính.`,
    practise: "Giải lại nước sai",
  },
  en: {
    title: "Your progress",
    onlyYou: "only you see this",
    lost: "Lost to mistakes, a game",
    before: (figure) => `before: ${figure}`,
    ratesOver: (count) => `Rates over your latest ${games(count)}`,
    reviewing: (count) => `The coach is going over your games: ${count} to go…`,
    noReviews: "This server cannot review this game.",
    chartTitle: (count) => `Loss a game, averaged over ${count} in a row`,
    chartInWords: (first, last) =>
      `Chart of losses to mistakes: ${first} a game at first, and ${last} now.`,
    covers: (count) =>
      `Over your latest reviewed ${games(count)}. Only clear mistakes count, judged by what you could know then. Luck does not.`,
    practise: "Solve your mistakes",
  },
});
