/** What somebody with no name has made of a game's puzzles. The room stores nothing of them. */

import { readStored, writeStored } from "../../lib/storage";
import type { VisitorsTries } from "../../wire";

/** As many as the room takes of each. */
const MOST_KEPT = 600;
/** Any older miss has long been due, and a short number keeps the request small. */
const OLDEST_SECONDS = 86_400;

interface Kept {
  solved: string[];
  /** With the time of the last miss, the oldest first. */
  missed: [string, number][];
  answers: number;
}

const keyFor = (game: string) => `puzzles.${game}`;

function recall(game: string): Kept {
  const none = { solved: [], missed: [], answers: 0 };
  try {
    return { ...none, ...JSON.parse(readStored(keyFor(game)) || "{}") };
  } catch {
    return none;
  }
}

/** As in the room, a solved puzzle stays solved. */
export function noteAnswer(game: string, id: string, isRight: boolean): void {
  const { solved, missed, answers } = recall(game);
  if (solved.includes(id)) return;
  const others = missed.filter(([each]) => each !== id);
  const kept: Kept = {
    solved: isRight ? [...solved, id].slice(-MOST_KEPT) : solved,
    missed: isRight ? others : [...others.slice(1 - MOST_KEPT), [id, Date.now()]],
    answers: answers + 1,
  };
  writeStored(keyFor(game), JSON.stringify(kept));
}

export const hasMissed = (game: string, id: string) =>
  recall(game).missed.some(([each]) => each === id);

/** Null if there are none. It gives ages, since the phone's clock need not agree with the room's. */
export function visitorsTries(game: string): VisitorsTries | null {
  const { solved, missed, answers } = recall(game);
  const age = (at: number) =>
    Math.min(Math.max(0, Math.floor((Date.now() - at) / 1000)), OLDEST_SECONDS);
  const ages = Object.fromEntries(missed.map(([id, at]) => [id, age(at)]));
  return answers ? { solved, missed: ages, answers } : null;
}

export const forgetTries = (game: string) => writeStored(keyFor(game), "");
