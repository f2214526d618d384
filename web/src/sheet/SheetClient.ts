import { batch, signal } from "@preact/signals";
import { randomHex } from "../lib/crypto";
import { RefusedError, refusalOf, request } from "../net/api";
import type { RefusalCode } from "../net/refusals";
import type { Entry, Result, Scores, SheetNews, SheetPlayer, Terms, Verdict } from "../wire";
import { type Change, isRelated, type Unsent, withChange, withRefusal } from "./queue";
import type { SheetStore } from "./storage";

/** A game that is waiting for the server has no result. */
export interface Game {
  key: number;
  entry: Entry;
  result?: Result;
}

/** These are about the change itself. After any other failure it is sent again. */
const FINAL: RefusalCode[] = ["bad_request", "bad_name", "bad_settings", "too_large", "forbidden"];

const KEYS_A_SECOND = 1_000_000;

/** One sheet: the server's last word, and this phone's changes on their way to it. */
export class SheetClient {
  readonly scores = signal<Scores | null>(null);
  readonly failure = signal<RefusalCode | null>(null);
  /** The changes that take back each removal and each change of terms since any other change. */
  readonly undoings = signal<Change[]>([]);
  private syncing = Promise.resolve();

  constructor(
    readonly id: string,
    private readonly store: SheetStore,
  ) {
    this.scores.value = store.lastScores();
  }

  get isKeeper(): boolean {
    return this.store.token.get() !== null;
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

  nameOf = (id: string): string => this.playerOf(id)?.name ?? "?";

  addGame(entry: Entry): void {
    const after = this.games.at(-1)?.key ?? 0;
    // The time keeps a game's place if it is refused or removed, and entered again later.
    const least = Math.max((Date.now() / 1000) * KEYS_A_SECOND, after + 1);
    // Two phones whose clocks are behind the last game would otherwise pick the same key.
    const key = Math.floor(least + Math.random() * KEYS_A_SECOND);
    this.send({ type: "game", key, entry, after });
  }

  entryOf(key: number): Entry | null {
    return this.games.find((game) => game.key === key)?.entry ?? null;
  }

  playerOf(id: string): SheetPlayer | null {
    return this.players.find((player) => player.id === id) ?? null;
  }

  /** A dialog passes the `was` that it opened with, since another phone may change it meanwhile. */
  setGame(key: number, entry: Entry | null, was = this.entryOf(key)): void {
    this.send({ type: "game", key, entry, was });
  }

  removeGame({ key, entry }: Game): void {
    this.send({ type: "game", key, entry: null, was: entry }, { type: "game", key, entry });
  }

  setPlayer(player: SheetPlayer, was = this.playerOf(player.id)): void {
    this.send({ type: "player", player, was });
  }

  setTerms(terms: Terms, was = this.terms): void {
    this.send({ type: "terms", terms, was }, { type: "terms", terms: was, was: terms });
  }

  undo(): void {
    const others = [...this.undoings.value];
    const undoing = others.pop();
    if (undoing) this.send(undoing);
    this.undoings.value = others;
  }

  /** Sends a refused change again, on top of whatever another phone has done. */
  insist(change: Change): void {
    if (change.type === "game") this.setGame(change.key, change.entry);
    else if (change.type === "player") this.setPlayer(change.player);
    else this.setTerms(change.terms);
  }

  /** Never queued: a deletion that landed hours later would take another keeper's games too. */
  async delete(): Promise<void> {
    try {
      await request("DELETE", `sheets/${this.id}`, { token: this.store.token.get() });
    } catch (error) {
      if (refusalOf(error) !== "not_found") throw error;
    }
    // An answer that is still on its way would put the sheet back among the recent ones.
    await this.syncing;
    this.store.forgetScores();
    this.store.queue.set([]);
    this.store.token.set(null);
  }

  drop(id: string): void {
    this.store.queue.set(this.store.queue.get().filter((unsent) => unsent.id !== id));
  }

  /** One request at a time, so that changes arrive in order and no answer is overtaken. */
  sync = (): Promise<void> => {
    this.syncing = this.syncing.then(async () => {
      this.failure.value = await this.exchange().then(() => null, refusalOf);
      // The token and the queue stay, in case the room comes back from a backup.
      if (this.failure.value === "not_found") this.store.forgetScores();
    });
    return this.syncing;
  };

  private send(change: Change, undoing?: Change): void {
    this.store.queue.set(withChange(this.store.queue.get(), { id: randomHex(), change }));
    this.undoings.value = undoing ? [...this.undoings.value, undoing] : [];
    this.sync();
  }

  private async exchange(): Promise<void> {
    if (this.pending.length === 0) await this.refresh();
    for (let next = this.pending[0]; next; next = this.pending[0]) await this.deliver(next);
  }

  private async refresh(): Promise<void> {
    const seen = this.scores.value ? `?seen=${this.scores.value.version}` : "";
    this.accept((await request<SheetNews>("GET", `sheets/${this.id}${seen}`)).scores);
  }

  private async deliver({ id, change }: Unsent): Promise<void> {
    const body = { token: this.store.token.get(), id, change };
    try {
      const path = `sheets/${this.id}/changes`;
      const { scores, objection } = await request<Verdict>("POST", path, body);
      if (objection) {
        // The keeper decides what to do with the other phone's changes in view.
        await this.refresh();
        return this.refuse({ id, change, refusal: objection.code, game: objection.game });
      }
      batch(() => {
        this.accept(scores);
        this.drop(id);
      });
    } catch (error) {
      if (!(error instanceof RefusedError && FINAL.includes(error.code))) throw error;
      this.refuse({ id, change, refusal: error.code });
    }
  }

  private refuse(refused: Unsent): void {
    const queue = withRefusal(this.store.queue.get(), refused);
    this.store.queue.set(queue);
    if (!queue.includes(refused)) return;
    this.undoings.value = this.undoings.value.filter((each) => !isRelated(each, refused.change));
  }

  private accept(scores: Scores | null): void {
    if (!scores) return;
    this.scores.value = scores;
    this.store.keepScores(scores);
  }
}
