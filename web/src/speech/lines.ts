import { chipsWord, type Line, type News, type Speech } from "../game-kit";
import { gameOf } from "../games";
import { defineTexts, formatChips } from "../lib/i18n";
import type { View } from "../wire";

const t = defineTexts({
  vi: {
    dealt: "Chia bài",
    yourTurn: "Đến lượt bạn",
    net: (chips: string, isGain: boolean) => `Bạn ${isGain ? "được" : "mất"} ${chips}`,
  },
  en: {
    dealt: "New game",
    yourTurn: "Your turn",
    net: (chips, isGain) => `You ${isGain ? "win" : "lose"} ${chips}`,
  },
});

/** A voice would name each emoji, and some take brackets for commands. */
export const sayable = (name: string) => name.replace(/[^\p{L}\p{M}\p{N}']+/gu, " ").trim() || name;

function endingLines(view: View, names: readonly string[]): Line[] {
  // What stands in brackets is a gloss for the eye.
  const ending = gameOf(view)
    .narration.describeEnding(view, names)
    .replace(/ \(.*?\)/g, "");
  const net = view.result?.net[view.seat ?? -1];
  const gain = net ? [t().net(`${formatChips(Math.abs(net))} ${chipsWord()}`, net > 0)] : [];
  return [ending, ...gain].map((words) => ({ words, weight: "great" }));
}

/**
 * What somebody at the mat would call out. It may not depend on the viewer's cards: their turn is
 * called even when they can only pass, or the room would hear that they have nothing.
 */
export function linesFor(news: News<View>, speech: Speech<View>, wasOver: boolean): Line[] {
  const { view, events, isDeal } = news;
  const names = news.names.map(sayable);
  const lines: Line[] = isDeal ? [{ words: t().dealt, weight: "great" }] : [];
  lines.push(...events.flatMap((event) => speech.lineFor(event, view, names) ?? []));
  if (view.result) return wasOver ? lines : [...lines, ...endingLines(view, names)];
  // While everybody is asked at once, another's answer does not ask the viewer anew.
  const isWindow = gameOf(view).isSimultaneous(view);
  if (view.moves.length && (isDeal || !isWindow)) {
    lines.push({ words: isWindow ? speech.question() : t().yourTurn, weight: "slight" });
  }
  return lines;
}
