import { defineTexts } from "../lib/i18n";
import type { ChatLine } from "../wire";

export type Phrase = NonNullable<ChatLine["phrase"]>;

/** What a player can say with one tap, which everybody reads in their own language. */
export const phraseTexts = defineTexts<Record<Phrase, string>>({
  vi: {
    hello: "Chào cả nhà!",
    good_luck: "Chúc may mắn!",
    well_played: "Đánh hay quá!",
    so_close: "Suýt nữa thì!",
    hurry: "Nhanh lên nào!",
    one_moment: "Chờ chút nhé",
    thanks: "Cảm ơn nhé!",
    one_more: "Ván nữa nhé?",
    happy_new_year: "Chúc mừng năm mới!",
    laugh: "Cười",
    wow: "Ngạc nhiên",
    cry: "Khóc",
    angry: "Giận",
    clap: "Vỗ tay",
    heart: "Thả tim",
  },
  en: {
    hello: "Hello, all!",
    good_luck: "Good luck!",
    well_played: "Well played!",
    so_close: "So close!",
    hurry: "Hurry up!",
    one_moment: "One moment",
    thanks: "Thanks!",
    one_more: "One more?",
    happy_new_year: "Happy New Year!",
    laugh: "Laugh",
    wow: "Wow",
    cry: "Cry",
    angry: "Angry",
    clap: "Applause",
    heart: "Heart",
  },
});
