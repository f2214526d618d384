/** Compares selected cards with the listed moves, which name each set once whatever its suits. */

import { rankOf } from "../../cards";
import type { Caution, Move, SamLocView } from "../../wire";
import { t } from "./texts";

type Cards = readonly string[];

const countRank = (cards: Cards, rank: string) =>
  cards.filter((card) => rankOf(card) === rank).length;

const includesRanks = ({ cards = [] }: Move, selected: Cards) =>
  selected.map(rankOf).every((rank) => countRank(selected, rank) <= countRank(cards, rank));

const hasRanks = (move: Move, selected: Cards) =>
  (move.cards ?? []).length === selected.length && includesRanks(move, selected);

/** Whether some listed set has these ranks in it. */
export const canGrowIntoSet = (view: SamLocView, cards: Cards) =>
  view.moves.some((move) => includesRanks(move, cards));

/** The first cards of `spare` that make `picked` up to the set. */
function fill(set: Move, picked: Cards, spare: Cards): string[] {
  const added: string[] = [];
  for (const card of spare) {
    if (!picked.includes(card) && includesRanks(set, [...picked, ...added, card])) added.push(card);
  }
  return added;
}

/** The cards that `picked` lacks, if it fits one listed set and no other. */
function completion(view: SamLocView, picked: Cards): string[] {
  const [only, other] = view.moves.filter((move) => includesRanks(move, picked));
  return !picked.length || !only || other ? [] : fill(only, picked, view.hand);
}

/** The largest listed set that has every rank of `cards`, such as the straight in 3 4 4 5. */
function setAmong(view: SamLocView, cards: Cards): Cards {
  const fits = ({ cards: listed = [] }: Move) =>
    includesRanks({ verb: "play", cards: [...cards] }, listed) &&
    cards.every((card) => countRank(listed, rankOf(card)));
  const [set] = view.moves
    .filter(fits)
    .sort((a, b) => (b.cards?.length ?? 0) - (a.cards?.length ?? 0));
  return set ? fill(set, [], cards) : cards;
}

/** What has been tapped. After a card is put back nothing is completed, or it would jump up again. */
export interface Taps {
  cards: Cards;
  completes: boolean;
}

export interface Selection {
  /** What the player has tapped. */
  picked: string[];
  /** Those, and the rest of the only set that they fit. */
  selected: string[];
  toggle: (card: string) => void;
  drop: (cards: Cards) => void;
  /** Picks the cards, or puts them back if all are raised. */
  swipe: (cards: Cards) => void;
  /** Raises the card. False if that joins it to others, in a set that the player has not seen. */
  lift: (card: string) => boolean;
}

export function selectionOf(view: SamLocView, taps: Taps, onTap: (next: Taps) => void): Selection {
  const picked = view.hand.filter((card) => taps.cards.includes(card));
  const added = taps.completes ? completion(view, picked) : [];

  const drop = (cards: Cards) =>
    onTap({ cards: picked.filter((card) => !cards.includes(card)), completes: false });

  /** What is picked once `more` are. They replace an answer that they do not belong to. */
  function withPicked(more: Cards, trim = (cards: Cards) => cards): Cards {
    const [all, alone] = [trim([...new Set([...picked, ...more])]), trim(more)];
    const isAnotherAnswer =
      !view.is_lead && !canGrowIntoSet(view, all) && canGrowIntoSet(view, alone);
    return isAnotherAnswer ? alone : all;
  }

  const pick = (cards: Cards) => onTap({ cards, completes: true });
  const selected = view.hand.filter((card) => picked.includes(card) || added.includes(card));

  return {
    picked,
    selected,
    toggle: (card) => (picked.includes(card) ? drop([card]) : pick(withPicked([card]))),
    drop,
    swipe(cards) {
      if (cards.every((card) => selected.includes(card))) drop(cards);
      else pick(withPicked(cards, (all) => setAmong(view, all)));
    },
    lift(card) {
      if (selected.includes(card)) return true;
      const cards = withPicked([card]);
      pick(cards);
      return cards.length === 1;
    },
  };
}

export const isListedSet = (view: SamLocView, cards: Cards) =>
  view.moves.some((move) => move.verb === "play" && hasRanks(move, cards));

/** The warnings for playing `cards`, or for passing when there are none. */
export const cautionsFor = (view: SamLocView, cards: Cards): Caution[] =>
  view.cautions.filter(({ move }) => hasRanks(move, cards));

export const isQuad = (cards: Cards = []) =>
  cards.length === 4 && new Set(cards.map(rankOf)).size === 1;

const LOW_RUN = "A23456789TJQK";

/** Whether the cards run on from A-2-3 or 2-3-4. */
function isLowStraight(cards: Cards): boolean {
  const places = cards.map((card) => LOW_RUN.indexOf(card.charAt(0))).sort((a, b) => a - b);
  const [first = 0] = places;
  return cards.length >= 3 && first <= 1 && places.every((place, step) => place === first + step);
}

/** Why a selection is refused here, if it would be allowed at other tables. */
function houseRuleAgainst({ rules, is_lead, last_played }: SamLocView, cards: Cards) {
  if (!rules.low_straights && isLowStraight(cards)) return t().noLowStraights;
  const isOnTwos = !is_lead && last_played?.kind === "pair" && countRank(last_played.cards, "2");
  return isQuad(cards) && isOnTwos && !rules.quad_beats_pair_of_twos ? t().noChopOfPair : undefined;
}

/** What the player whose turn it is should do next, or why the selection will not do. */
export function promptFor(view: SamLocView, selected: Cards): string {
  const toBeat = view.is_lead ? null : view.last_played;
  const houseRule = houseRuleAgainst(view, selected);
  if (houseRule) return houseRule;
  if (!view.moves.some((move) => move.verb === "play")) return t().cannotBeat;
  if (!selected.length || isListedSet(view, selected)) return toBeat ? t().yourTurn : t().yourLead;
  if (canGrowIntoSet(view, selected)) return t().pickMore;
  if (!toBeat) return t().notASet;
  const size = toBeat.kind === "straight" ? toBeat.cards.length : 0;
  const ranks = toBeat.cards.map(rankOf);
  const target = size ? `${ranks[0]}–${ranks.at(-1)}` : `${ranks[0]}`;
  return ranks.every((rank) => rank === "2")
    ? t().onlyQuad
    : t().needs(t().kinds[toBeat.kind], size, target);
}
