import { signal } from "@preact/signals";
import type { RefusalCode } from "../net/refusals";
import type { Entry, Result, Scores, SheetPlayer, Terms } from "../wire";
import type { Unsent } from "./queue";
import type { SheetStore } from "./storage";

/** A game that is waiting for the server has no result. */
export interface Game {
  key: number;
  entry: Entry;
  result?: Result;
  keeper?: string | null;
}

/** One sheet as this phone shows it: the server's last word, and the changes on their way. */
export class SheetState {
  readonly scores = signal<Scores | null>(null);
  readonly failure = signal<RefusalCode | null>(null);
  /** What takes back each removal, drop and change of terms since any other change. */
  readonly undoings = signal<Unsent[]>([]);

  constructor(
    readonly id: string,
    protected readonly store: SheetStore,
  ) {
    this.scores.value = store.lastScores();
  }

  get version(): number {
    return this.scores.value?.version ?? 0;
  }

  get isKeeper(): boolean {
    return this.store.token.get() !== null;
  }

  get isRevoked(): boolean {
    return !this.isKeeper && this.store.spares.get().length > 0;
  }

  get pending(): Unsent[] {
    return this.store.queue.get().filter(({ refusal }) => !refusal);
  }

  get refused(): Unsent[] {
    return this.store.queue.get().filter(({ refusal }) => refusal);
  }

  /** As they will be once the pending changes are in. */
  get players(): SheetPlayer[] {
    const changed = this.pending.flatMap(({ change }) => ("player" in change ? change.player : []));
    const all = [...(this.scores.value?.players ?? []), ...changed];
    return [...new Map(all.map((player) => [player.id, player])).values()];
  }

  get playing(): string[] {
    return this.players.filter(({ status }) => status === "playing").map(({ id }) => id);
  }

  /** As they will be once the pending changes are in. */
  get games(): Game[] {
    const games = new Map<number, Game>(this.scores.value?.games.map((game) => [game.key, game]));
    for (const { change } of this.pending) {
      if (change.type !== "game") continue;
      if (change.entry) games.set(change.key, { key: change.key, entry: change.entry });
      else games.delete(change.key);
    }
    return [...games.values()].sort((one, other) => one.key - other.key);
  }

  /** As they will be once the pending changes are in. */
  get terms(): Terms {
    const { stake = 1, rules = {} } = this.scores.value ?? {};
    const changed = this.pending.flatMap(({ change }) => ("terms" in change ? change.terms : []));
    return changed.at(-1) ?? { stake, rules };
  }

  /** Which phone entered a game, if there are several. They are numbered alike on all of them. */
  phoneOf({ keeper }: Game): number | "this" | undefined {
    if (!keeper) return;
    const own = this.isKeeper ? [this.store.keeper()] : [];
    const entering = this.scores.value?.games.flatMap((game) => game.keeper ?? []) ?? [];
    const phones = [...new Set([...entering, ...own])];
    if (phones.length > 1) return own.includes(keeper) ? "this" : phones.indexOf(keeper) + 1;
  }

  entryOf(key: number): Entry | null {
    return this.games.find((game) => game.key === key)?.entry ?? null;
  }

  playerOf(id: string): SheetPlayer | null {
    return this.players.find((player) => player.id === id) ?? null;
  }

  nameOf = (id: string): string => {
    const held = this.refused.map(({ change, names }) =>
      change.type === "player" && change.player.id === id ? change.player.name : names?.[id],
    );
    return this.playerOf(id)?.name ?? held.find(Boolean) ?? "?";
  };
}
