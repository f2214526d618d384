/** The order of the viewer's hand: sorted in one of two ways, or as they have laid it out. */

import { useState } from "preact/hooks";
import { withCardAt } from "../../game-kit";
import { preference } from "../../lib/preferences";
import { readStored, writeStored } from "../../lib/storage";

type Cards = readonly string[];

const isSortedBySets = preference("sort-by-sets", false);

const STORAGE_KEY = "hand-orders";
/** More than the tables that one person plays at once. */
const KEPT_DEALS = 8;

/** Each stored line is a deal's id and then its cards, with the latest deal first. */
const storedLines = () => (readStored(STORAGE_KEY) ?? "").split("\n").map((it) => it.split(" "));

const recall = (deal?: string) =>
  storedLines()
    .find(([id]) => id === deal)
    ?.slice(1) ?? [];

// Lays a hand out in sets, for the eye alone: only the server says what may be played.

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

function remember(deal: string, cards: Cards): void {
  const lines = [[deal, ...cards], ...storedLines().filter(([id]) => id && id !== deal)];
  writeStored(
    STORAGE_KEY,
    lines
      .slice(0, KEPT_DEALS)
      .map((it) => it.join(" "))
      .join("\n"),
  );
}

export interface HandOrder {
  /** From left to right. A group of several cards is drawn as a set. */
  groups: string[][];
  move: (card: string, place: number) => void;
  /** Which way `sort` will go: back to the usual order from one's own, or else to the other. */
  willSortBySets: boolean;
  sort: () => void;
}

/** Without a `deal`, as in a lesson, the player's own order is not stored. */
export function useHandOrder(hand: Cards, deal?: string): HandOrder {
  const [own, setOwn] = useState<Cards>(() => recall(deal));
  const isOwn = hand.every((card) => own.includes(card));
  const cards = isOwn ? [...hand].sort((a, b) => own.indexOf(a) - own.indexOf(b)) : hand;
  const groups = !isOwn && isSortedBySets.value ? inSets(hand) : cards.map((card) => [card]);
  const willSortBySets = isOwn === isSortedBySets.value;

  function keep(order: Cards) {
    setOwn(order);
    if (deal) remember(deal, order);
  }

  return {
    groups,
    move: (card, place) => keep(withCardAt(groups.flat(), card, place)),
    willSortBySets,
    sort() {
      isSortedBySets.value = willSortBySets;
      if (isOwn) keep([]);
    },
  };
}
