import { type Cue, dealCues, type News, nameAt, type Tension } from "../../game-kit";
import type { XiToView } from "../../wire";
import { t } from "./texts";

const CARD_MS = 110;
const REVEAL_MS = 380;
const ALL_IN_MS = 700;

export const tension = ({ seats }: XiToView, seat: number): Tension | undefined =>
  seats[seat]?.all_in ? "allIn" : undefined;

export function cues({ view, names, events, isDeal }: News<XiToView>): Cue[] {
  const all: Cue[] = [];
  let at = 0;
  if (isDeal) {
    all.push(...dealCues(names, 2));
    for (const seat of names.keys()) {
      all.push({ kind: "chips", at: 0, from: seat, to: null, chips: view.stake });
    }
  }
  const hasShowdown = events.some(({ kind }) => kind === "showdown");

  for (const [index, { kind, seat, cards = [], chips = 0, all_in }] of events.entries()) {
    const isFirst = kind !== events[index - 1]?.kind;
    if (kind === "up") {
      if (isDeal) continue;
      if (isFirst) at += 200;
      // A chosen up card is already with its player, so it is turned over, not dealt.
      const isChosen = view.rules.choose_upcard && view.seats[seat]?.up[0] === cards[0];
      all.push({ kind: isChosen ? "reveal" : "draw", at, seat, cards });
      at += CARD_MS;
    } else if (kind === "showdown") {
      if (isFirst) {
        all.push({ kind: "moment", at: at + 200, title: t().showdown, mood: "alarm" });
        at += 800;
      }
      all.push({ kind: "reveal", at, seat, cards: view.seats[seat]?.down ?? [] });
      at += REVEAL_MS;
    } else if (kind === "win") {
      const hand = view.seats[seat]?.hand;
      if (isFirst && hasShowdown && hand) {
        const title = `${t().hands[hand]}!`;
        all.push({ kind: "moment", at, title, detail: nameAt(names, seat), mood: "triumph" });
      }
      at += 300;
      all.push({ kind: "chips", at, from: null, to: seat, chips });
    } else if (kind === "refund") all.push({ kind: "chips", at, from: null, to: seat, chips });
    else if (chips) all.push({ kind: "chips", at, from: seat, to: null, chips });
    else all.push({ kind: "knock", at, seat });

    if (all_in) {
      const [title, detail] = [`${t().allIn}!`, nameAt(names, seat)];
      all.push({ kind: "moment", at, title, detail, mood: "allIn" });
      at += ALL_IN_MS;
    }
  }
  return all;
}
