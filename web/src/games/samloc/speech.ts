import { nameAt, type Speech, spokenRank } from "../../game-kit";
import { defineTexts } from "../../lib/i18n";
import type { SamLocView } from "../../wire";
import { describeEvent } from "./narration";

const plural = (rank: string) => (rank === "six" ? "sixes" : `${rank}s`);

const t = defineTexts({
  vi: {
    plays: (who: string, set: string) => `${who} đánh ${set}`,
    alike: (count: number, rank: string) =>
      `${["con", "đôi", "sám cô", "tứ quý"][count - 1]} ${rank}`,
    straight: (low: string, high: string) => `sảnh ${low} đến ${high}`,
    chops: (who: string) => `${who} chặt!`,
    oneLeft: (who: string) => `${who} báo một!`,
    question: "Bạn có báo sâm không?",
  },
  en: {
    plays: (who, set) => `${who} plays ${set}`,
    alike: (count, rank) =>
      count === 1
        ? `${/^[ae]/.test(rank) ? "an" : "a"} ${rank}`
        : `${["a pair of", "three", "four"][count - 2]} ${plural(rank)}`,
    straight: (low, high) => `a straight, ${low} to ${high}`,
    chops: (who) => `${who} chops!`,
    oneLeft: (who) => `${who} has one card!`,
    question: "Do you declare sâm?",
  },
});

/** Suits never matter. A straight's cards come in reading order, so A-2-3 starts with the ace. */
function nameSet(cards: readonly string[]): string {
  const [first, last] = [spokenRank(cards[0]), spokenRank(cards.at(-1))];
  return first === last ? t().alike(cards.length, first) : t().straight(first, last);
}

const speech: Speech<SamLocView> = {
  lineFor(event, view, names) {
    const who = nameAt(names, event.seat);
    switch (event.kind) {
      case "lead":
      case "beat":
        return { words: t().plays(who, nameSet(event.cards ?? [])), weight: "usual" };
      case "pass":
        return { words: describeEvent(event, view, names), weight: "slight" };
      case "declare":
        return { words: describeEvent(event, view, names), weight: "great" };
      case "chop":
        return { words: t().chops(who), weight: "usual" };
      case "one_left":
        return { words: t().oneLeft(who), weight: "great" };
      default:
        return undefined;
    }
  },
  question: () => t().question,
};

export default speech;
