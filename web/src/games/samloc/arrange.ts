/** Lays a hand out in sets, for the eye alone: only the server says what may be played. */

const RUN_ORDER = "3456789TJQKA";

export const byRank = (a: string, b: string) =>
  `${RUN_ORDER}2`.indexOf(a.charAt(0)) - `${RUN_ORDER}2`.indexOf(b.charAt(0));

type Groups = string[][];

/** Fewer groups are better, and then fewer loose cards. */
const cost = (groups: Groups) =>
  groups.reduce((sum, group) => sum + (group.length === 1 ? 1.1 : 1), 0);

const withRank = (cards: readonly string[], rank?: string) => cards.filter((it) => it[0] === rank);

function groupsOfLowest(cards: readonly string[]): Groups {
  const rank = cards[0]?.charAt(0) ?? "";
  const groups = [withRank(cards, rank)];
  const run: string[] = [];
  for (const next of RUN_ORDER.includes(rank) ? RUN_ORDER.slice(RUN_ORDER.indexOf(rank)) : "") {
    const [card, ...others] = withRank(cards, next);
    // Four of a kind is worth more than any straight that would break it.
    if (!card || others.length === 3) break;
    run.push(card);
    if (run.length >= 3) groups.push([...run]);
  }
  return groups;
}

function split(cards: readonly string[]): Groups {
  if (!cards.length) return [];
  return groupsOfLowest(cards)
    .map((group) => [group, ...split(cards.filter((card) => !group.includes(card)))])
    .reduce((best, other) => (cost(other) < cost(best) ? other : best));
}

/** `hand` is in order of rank. Its sets come first, and then its loose cards. */
export function inSets(hand: readonly string[]): Groups {
  return split(hand).sort((a, b) => Number(a.length === 1) - Number(b.length === 1));
}
