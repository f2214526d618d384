import { chipsWord, nameAt } from "../../game-kit";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { SamLocEvent, SamLocView } from "../../wire";
import { t as words } from "./texts";

interface Facts {
  who: string;
  /** The victim of a chặt. */
  other: string;
  chips: string;
}

const t = defineTexts({
  vi: {
    events: {
      answer: ({ who }: Facts) => `${who} đã trả lời kín`,
      declare: ({ who }: Facts) => `${who} báo sâm!`,
      outranked: ({ who }: Facts) => `${who} cũng báo, nhưng đến lượt sau nên không được sâm`,
      decline: ({ who }: Facts) => `${who} không báo sâm`,
      lead: ({ who }: Facts) => `${who} đánh`,
      beat: ({ who }: Facts) => `${who} chặn bằng`,
      pass: ({ who }: Facts) => `${who} bỏ lượt`,
      one_left: ({ who }: Facts) => `${who} báo 1!`,
      chop: ({ who, other, chips }: Facts) => `${who} ăn ${chips} ${chipsWord()} của ${other}`,
      chop_return: ({ who, other, chips }: Facts) =>
        `${who} trả lại ${other} ${chips} ${chipsWord()}`,
    },
    chained: (place: number) => `Chặt chồng, lần ${place}!`,
    nobodyDeclares: "Không ai báo sâm",
    restDecline: "Những nhà khác không báo",
  },
  en: {
    events: {
      answer: ({ who }) => `${who} answers in secret`,
      declare: ({ who }) => `${who} declares sâm!`,
      outranked: ({ who }) => `${who} declares too, but comes later in playing order`,
      decline: ({ who }) => `${who} does not declare`,
      lead: ({ who }) => `${who} leads`,
      beat: ({ who }) => `${who} beats it with`,
      pass: ({ who }) => `${who} passes`,
      one_left: ({ who }) => `Báo 1! ${who} has one card`,
      chop: ({ who, other, chips }) => `${who} takes ${chips} from ${other}`,
      chop_return: ({ who, other, chips }) => `${who} gives ${chips} back to ${other}`,
    },
    chained: (place) => `Chặt ${place} of the chain!`,
    nobodyDeclares: "Nobody declares sâm",
    restDecline: "The others do not declare",
  },
});

/** The cry that goes with a chặt. */
export const chopCry = ({ count = 0 }: SamLocEvent) => (count > 1 ? t().chained(count) : "Chặt!");

export function describeEnding({ ending }: SamLocView, names: readonly string[]): string {
  if (!ending) return "";
  const who = nameAt(names, ending.seat);
  if (ending.offender != null) return words().foul(who, nameAt(names, ending.offender));
  const detail = ending.instant_win
    ? words().instantWins[ending.instant_win]
    : nameAt(names, ending.blocker);
  return words().endings[ending.kind](who, detail);
}

export function describeEvent(
  event: SamLocEvent,
  view: SamLocView,
  names: readonly string[],
): string {
  const { kind, seat, victim, chips = 0 } = event;
  if (kind === "end") return describeEnding(view, names);
  const description = t().events[kind]({
    who: nameAt(names, seat),
    other: nameAt(names, victim),
    chips: formatChips(chips),
  });
  return kind === "chop" ? `${chopCry(event)} ${description}` : description;
}

/** Secret answers turn up together, and one phrase will do for all who declined. */
export function describeRound({ kind }: SamLocEvent, { rules, declarer }: SamLocView) {
  if (kind !== "decline" || rules.sam_priority !== "order") return undefined;
  return declarer === null ? t().nobodyDeclares : t().restDecline;
}
