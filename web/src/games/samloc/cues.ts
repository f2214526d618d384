import {
  type Cue,
  dealCues,
  type Moment,
  type News,
  nameAt,
  paymentCues,
  type Tension,
} from "../../game-kit";
import { defineTexts } from "../../lib/i18n";
import type { SamLocView } from "../../wire";
import { HAND_SIZE } from "./fairDeal";
import { isForChop } from "./payments";

const t = defineTexts({
  vi: {
    out: "Về nhất!",
    out_on_twos: "Thối 2!",
    sam_won: "Thắng sâm!",
    sam_blocked: "Chặn sâm!",
    sam_on_twos: "Thối 2!",
    instant_win: "Ăn trắng!",
  },
  en: {
    out: "First out!",
    out_on_twos: "Thối 2!",
    sam_won: "Sâm won!",
    sam_blocked: "Blocked!",
    sam_on_twos: "Thối 2!",
    instant_win: "Ăn trắng!",
  },
});

const LANDED_MS = 280;
const DEALT_MS = 1500;
const MOMENT_MS = 900;

export function tension({ declarer, announced }: SamLocView, seat: number): Tension | undefined {
  if (seat === declarer) return "solo";
  return announced.includes(seat) ? "lastCard" : undefined;
}

export function cues({ view, names, events, isDeal }: News<SamLocView>): Cue[] {
  const all = isDeal ? dealCues(names, HAND_SIZE) : [];
  // A secret answer knocks when it is given, and not again as it turns up.
  const answerKind = view.rules.sam_priority === "order" ? "answer" : "decline";
  let next = isDeal ? DEALT_MS : LANDED_MS;
  function addBanner(title: string, seat: number, mood: Moment["mood"]) {
    all.push({ kind: "moment", at: next, title, detail: nameAt(names, seat), mood });
    next += MOMENT_MS;
  }

  for (const { kind, seat, cards = [], victim = null, chips = 0, count = 0 } of events) {
    if (kind === "lead" || kind === "beat") {
      all.push({ kind: "collect", at: 0, from: "middle", to: kind === "lead" ? seat : null });
      all.push({ kind: "play", at: 0, seat, cards });
    } else if (kind === "pass" || kind === answerKind) all.push({ kind: "knock", at: 0, seat });
    else if (kind === "declare") addBanner("Báo sâm!", seat, "solo");
    else if (kind === "one_left") addBanner("Báo 1!", seat, "lastCard");
    else if (kind === "chop_return") {
      all.push({ kind: "chips", at: next, from: seat, to: victim, chips });
    } else if (kind === "chop") {
      all.push({ kind: "chips", at: next + 300, from: victim, to: seat, chips });
      addBanner(count > 1 ? "Chặt chồng!" : "Chặt!", seat, "chop");
    } else if (kind === "end" && view.ending && view.result) {
      const { kind: ending, blocker } = view.ending;
      const owed = view.result.payments.filter((payment) => !isForChop(payment));
      all.push(...paymentCues(owed, next + 500));
      const isWon = ending === "out" || ending === "sam_won" || ending === "instant_win";
      addBanner(t()[ending], blocker ?? seat, isWon ? "triumph" : "blow");
    }
  }
  return all;
}
