import { batch, signal } from "@preact/signals";
import { RefusedError, refusalOf, request } from "../net/api";
import { randomHex } from "../net/random";
import type { RefusalCode } from "../refusals";
import type { Entry, Result, Scores, SheetNews, SheetPlayer, Verdict } from "../wire";
import {
  type Change,
  keepScores,
  lastOpened,
  type Reason,
  tokenOf,
  type Unsent,
  unsentOf,
} from "./kept";

/** A game that is waiting for the server has no result. */
export interface Game {
  key: number;
  entry: Entry;
  result?: Result;
}

/** These are about the change itself. After any other failure it is sent again. */
const FINAL: RefusalCode[] = ["bad_request", "bad_name", "too_large", "forbidden"];

const targetOf = (change: Change) => (change.type === "game" ? change.key : change.player.id);

/** One sheet: the server's last word, and this phone's changes on their way to it. */
export class SheetClient {
  readonly scores = signal<Scores | null>(null);
  readonly failure = signal<RefusalCode | null>(null);
  /** The games removed since any other change, which can be put back. */
  readonly removed = signal<Game[]>([]);
  private readonly queue;
  private syncing = Promise.resolve();

  constructor(readonly id: string) {
    this.queue = unsentOf(id);
    const last = lastOpened.get();
    if (last?.id === id) this.scores.value = last.scores;
  }

  get isKeeper(): boolean {
    return tokenOf(this.id).get() !== null;
  }

  get pending(): Unsent[] {
    return this.queue.get().filter(({ refusal }) => !refusal);
  }

  get refused(): Unsent[] {
    return this.queue.get().filter(({ refusal }) => refusal);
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

  nameOf = (id: string): string => this.players.find((player) => player.id === id)?.name ?? "?";

  addGame(entry: Entry): void {
    // The time keeps a game's place if it is refused or removed, and entered again later.
    this.setGame(Math.max(Date.now(), (this.games.at(-1)?.key ?? 0) + 1), entry);
  }

  setGame(key: number, entry: Entry | null): void {
    this.send({ type: "game", key, entry });
  }

  removeGame(game: Game): void {
    const before = this.removed.value;
    this.setGame(game.key, null);
    this.removed.value = [...before, game];
  }

  putBack(): void {
    const others = [...this.removed.value];
    const game = others.pop();
    if (game) this.setGame(game.key, game.entry);
    this.removed.value = others;
  }

  setPlayer(player: SheetPlayer): void {
    this.send({ type: "player", player });
  }

  drop(id: string): void {
    this.queue.set(this.queue.get().filter((unsent) => unsent.id !== id));
  }

  /** One request at a time, so that changes arrive in order and no answer is overtaken. */
  sync = (): Promise<void> => {
    this.syncing = this.syncing.then(async () => {
      this.failure.value = await this.exchange().then(() => null, refusalOf);
    });
    return this.syncing;
  };

  private send(change: Change): void {
    const unfixed = this.queue
      .get()
      .filter((other) => !other.refusal || targetOf(other.change) !== targetOf(change));
    this.queue.set([...unfixed, { id: randomHex(), change }]);
    this.removed.value = [];
    this.sync();
  }

  private async exchange(): Promise<void> {
    if (this.pending.length === 0) {
      const seen = this.scores.value ? `?seen=${this.scores.value.version}` : "";
      this.accept((await request<SheetNews>("GET", `sheets/${this.id}${seen}`)).scores);
    }
    for (let next = this.pending[0]; next; next = this.pending[0]) await this.deliver(next);
  }

  private async deliver({ id, change }: Unsent): Promise<void> {
    const body = { token: tokenOf(this.id).get(), id, change };
    try {
      const verdict = await request<Verdict>("POST", `sheets/${this.id}/changes`, body);
      if (verdict.objection) return this.refuse({ id, change }, verdict.objection.code);
      batch(() => {
        this.accept(verdict.scores);
        this.drop(id);
      });
    } catch (error) {
      if (!(error instanceof RefusedError && FINAL.includes(error.code))) throw error;
      this.refuse({ id, change }, error.code);
    }
  }

  private refuse({ id, change }: Unsent, refusal: Reason): void {
    const queue = this.queue.get();
    const latest = queue.filter((other) => targetOf(other.change) === targetOf(change)).at(-1);
    // One that has since been corrected or undone needs no more attention.
    if (latest?.id !== id) this.drop(id);
    else this.queue.set(queue.map((other) => (other.id === id ? { ...other, refusal } : other)));
  }

  private accept(scores: Scores | null): void {
    if (!scores) return;
    this.scores.value = scores;
    keepScores(this.id, scores);
  }
}
