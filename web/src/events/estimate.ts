/** How long an event takes, for people who must fit it in before dinner. */

import { defineTexts } from "../lib/i18n";
import type { EventTerms, GameInfo } from "../wire";

type Plan = Pick<
  EventTerms,
  "seats" | "rounds" | "games_per_round" | "turn_seconds" | "break_seconds"
>;

type Range = [low: number, high: number];

/** In seconds. `pause` is the deal and a look at the result, and `arriving` the wait at a table. */
const BRISK = { turn: 3, pause: 7, arriving: 5, break: 10 };
/** A round lasts as long as its slowest table, where somebody lets every countdown run out. */
const SLOWEST = { turn: 7, pause: 17, arriving: 30, break: Infinity };

const t = defineTexts({
  vi: {
    minutes: (amount: string) => `khoảng ${amount} phút`,
    hours: (amount: string) => `khoảng ${amount.replaceAll(".", ",")} giờ`,
  },
  en: {
    minutes: (amount) => `about ${amount} ${amount === "1" ? "minute" : "minutes"}`,
    hours: (amount) => `about ${amount} hours`,
  },
});

export function estimateMinutes(game: GameInfo, plan: Plan): Range {
  function minutesAt(pace: typeof BRISK): number {
    const turns = game.turns_a_seat * plan.seats;
    const oneGame = turns * Math.min(pace.turn, plan.turn_seconds) + pace.pause;
    const round = pace.arriving + plan.games_per_round * oneGame;
    const breaks = (plan.rounds - 1) * Math.min(pace.break, plan.break_seconds);
    return Math.max(1, Math.round((plan.rounds * round + breaks) / 60));
  }
  return [minutesAt(BRISK), minutesAt(SLOWEST)];
}

const toNearest = (step: number, amount: number) => Math.max(1, Math.round(amount / step)) * step;

const spanOf = (ends: number[]) => [...new Set(ends)].join("–");

/** In lower case, to go inside a sentence: "about 20–45 minutes". It is as round as it is rough. */
export function durationText(range: Range): string {
  if (range[1] > 120) return t().hours(spanOf(range.map((end) => toNearest(0.5, end / 60))));
  return t().minutes(spanOf(range.map((end) => toNearest(end > 15 ? 5 : 1, end))));
}
