import { nameAt } from "../../game-kit/descriptor";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { SamLocEvent, SamLocView } from "../../wire";
import { t as words } from "./texts";

const t = defineTexts({
  vi: {
    declare: (who: string) => `${who} báo sâm!`,
    decline: (who: string) => `${who} không báo sâm`,
    lead: (who: string) => `${who} đánh`,
    beat: (who: string) => `${who} chặn bằng`,
    pass: (who: string) => `${who} bỏ lượt`,
    one_left: (who: string) => `${who} báo 1!`,
    chop: (who: string, victim: string, chips: string) =>
      `Chặt! ${who} ăn ${chips} xu của ${victim}`,
  },
  en: {
    declare: (who: string) => `${who} declares sâm!`,
    decline: (who: string) => `${who} does not declare`,
    lead: (who: string) => `${who} leads`,
    beat: (who: string) => `${who} beats it with`,
    pass: (who: string) => `${who} passes`,
    one_left: (who: string) => `Báo 1! ${who} has one card`,
    chop: (who: string, victim: string, chips: string) =>
      `Chặt! ${who} takes ${chips} from ${victim}`,
  },
});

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
  return t()[kind](nameAt(names, seat), nameAt(names, victim), formatChips(chips));
}
