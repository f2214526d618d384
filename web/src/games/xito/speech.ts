import type { Speech } from "../../game-kit";
import { defineTexts } from "../../lib/i18n";
import type { XiToEvent, XiToView } from "../../wire";
import { describeEvent } from "./narration";
import { t as words } from "./texts";

const t = defineTexts({
  vi: { nextCard: "Chia thêm một lá", question: "Bạn chọn lá ngửa đi" },
  en: { nextCard: "Next card", question: "Choose your up card" },
});

const isBetting = ({ kind }: XiToEvent) => ["check", "bet", "call", "raise", "fold"].includes(kind);

/** One line does for a whole round of cards, and the deal's own need none. */
function opensRound(event: XiToEvent, { log, result }: XiToView): boolean {
  const before = log[log.indexOf(event) - 1];
  return event.kind === "up" && !result && !!before && isBetting(before);
}

const speech: Speech<XiToView> = {
  lineFor(event, view, names) {
    if (opensRound(event, view)) return { words: t().nextCard, weight: "usual" };
    if (!isBetting(event)) return undefined;
    const move = describeEvent({ ...event, all_in: false }, view, names);
    if (event.all_in) return { words: `${move}. ${words().allIn}!`, weight: "great" };
    const isRaising = event.kind === "bet" || event.kind === "raise";
    return { words: move, weight: isRaising ? "usual" : "slight" };
  },
  question: () => t().question,
};

export default speech;
