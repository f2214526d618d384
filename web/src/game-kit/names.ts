/** Names for a line that has little room. */

import { defineTexts } from "../lib/i18n";
import type { Names } from "./descriptor";
import { listOf } from "./rulesPage";

const SHORT_NAME = 10;
const LONGEST_WORD = 12;
const LONGEST_LIST = 20;

/** A number or an emoji stays with the word before it: "Minh 2". */
const BETWEEN_WORDS = / (?=\S*\p{L})/u;

const t = defineTexts({
  vi: { more: (count: number) => `${count} người nữa` },
  en: { more: (count: number) => `${count} more` },
});

/** Vietnamese people go by a name's last word. A long name keeps as many as tell it from the rest. */
export function shortNames(names: Names): string[] {
  return names.map((name, seat) => {
    if (name.length <= SHORT_NAME) return name;
    const words = name.split(BETWEEN_WORDS);
    const isShared = (tail: string) =>
      names.some((other, each) => each !== seat && ` ${other}`.endsWith(` ${tail}`));
    const tails = words.map((_, start) => words.slice(start).join(" "));
    return tails.findLast((tail) => !isShared(tail)) ?? name;
  });
}

/** One long word would take a third line of the dock. */
const cutShort = (name: string) =>
  name.includes(" ") ? name : [...name].slice(0, LONGEST_WORD).join("");

/** Those in `seats`, as in "An and Bình", or "An and 3 more" where that would be long. */
export function listAwaited(names: Names, seats: readonly number[]): string {
  const short = shortNames(names);
  const awaited = seats.map((seat) => cutShort(short[seat] ?? ""));
  if (awaited.length < 3 || awaited.join(", ").length <= LONGEST_LIST) return listOf(awaited);
  return listOf([awaited[0] ?? "", t().more(awaited.length - 1)]);
}
