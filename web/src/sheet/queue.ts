import type { SheetChange } from "../wire";

export type Change = SheetChange["change"];

/** Changes with the same target are about the same game, the same player, or the terms. */
export function targetOf(change: Change): string {
  if (change.type === "game") return `game ${change.key}`;
  return change.type === "player" ? `player ${change.player.id}` : "terms";
}

/** `later`, which was made as if `refused` would go in, now that it has not. */
export function rebased(later: Change, refused: Change, isDoubtful: boolean): Change {
  const isRelated = targetOf(later) === targetOf(refused);
  const change = isRelated ? ({ ...later, was: refused.was } as Change) : later;
  // Games entered on top of one that another phone may have entered are in the same doubt.
  const sharesDoubt = isDoubtful && change.type === "game" && !change.was;
  return sharesDoubt && refused.type === "game" ? { ...change, after: refused.after } : change;
}
