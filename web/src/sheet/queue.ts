import type { RefusalCode } from "../net/refusals";
import type { Objection, SheetChange } from "../wire";

export type Change = SheetChange["change"];

export type Reason = Objection["code"] | RefusalCode;

/** A change that the server has not taken: not yet, or for the reason in `refusal`. */
export interface Unsent {
  id: string;
  change: Change;
  refusal?: Reason;
  /** The key of the game that stands in the way of new rules. */
  game?: number | null;
}

/** Changes with the same target are about the same game, the same player, or the terms. */
function targetOf(change: Change): string {
  if (change.type === "game") return `game ${change.key}`;
  return change.type === "player" ? `player ${change.player.id}` : "terms";
}

export const isRelated = (one: Change, other: Change) => targetOf(one) === targetOf(other);

/** `later`, which was made as if `refused` would go in, now that it has not. */
function rebased(later: Change, refused: Change, isDoubtful: boolean): Change {
  const change = isRelated(later, refused) ? ({ ...later, was: refused.was } as Change) : later;
  // Games entered on top of one that another phone may have entered are in the same doubt.
  const sharesDoubt = isDoubtful && change.type === "game" && !change.was;
  return sharesDoubt && refused.type === "game" ? { ...change, after: refused.after } : change;
}

/** A new change takes the place of a refused one with the same target. */
export const withChange = (queue: Unsent[], added: Unsent): Unsent[] => [
  ...queue.filter(({ change, refusal }) => !refusal || !isRelated(change, added.change)),
  added,
];

export function withRefusal(queue: Unsent[], refused: Unsent): Unsent[] {
  const place = queue.findIndex(({ id }) => id === refused.id);
  if (place < 0) return queue;
  const isDoubtful = refused.refusal === "entered_elsewhere";
  const later = queue.slice(place + 1);
  const next = later.find(({ change }) => isRelated(change, refused.change));
  const rest = later.map((unsent) =>
    unsent === next || !isRelated(unsent.change, refused.change)
      ? { ...unsent, change: rebased(unsent.change, refused.change, isDoubtful) }
      : unsent,
  );
  // One that has since been corrected or undone needs no more attention.
  return [...queue.slice(0, place), ...(next ? [] : [refused]), ...rest];
}
