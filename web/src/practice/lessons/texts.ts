import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    rules: "Luật chơi",
    lesson: (game: string) => `Học ${game}`,
    guide: "Người hướng dẫn",
    progress: "Tiến độ bài học",
    learner: "Học trò",
    watch: "Cùng xem bàn chơi nhé…",
    next: "Tiếp",
    nudge: "Cũng đúng luật, nhưng thử cách này nhé:",
    again: "Học lại",
    playNow: "Chơi ngay",
    forChips: "Ván này dùng xu trong ví của bạn.",
  },
  en: {
    rules: "Rules",
    lesson: (game) => `Learn ${game}`,
    guide: "Guide",
    progress: "Progress of the lesson",
    learner: "Learner",
    watch: "Watch the table…",
    next: "Next",
    nudge: "That's allowed, but try this first:",
    again: "Again",
    playNow: "Play now",
    forChips: "This game is for the chips in your wallet.",
  },
});
