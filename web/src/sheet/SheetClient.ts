import { batch, signal } from "@preact/signals";
import { randomHex } from "../lib/crypto";
import { RefusedError, refusalOf, request } from "../net/api";
import type { RefusalCode } from "../net/refusals";
import type {
  Entry,
  Origin,
  Result,
  Scores,
  SheetNews,
  SheetPlayer,
  Terms,
  Verdict,
} from "../wire";
import { BLANK, type Draft, isBlank, toDraft } from "./draft";
import {
  awaitsPlayer,
  type Change,
  isRelated,
  type Unsent,
  withChange,
  withId,
  withRefusal,
  withRetries,
  withTwin,
} from "./queue";
import type { Correction, SheetStore } from "./storage";

/** A game that is waiting for the server has no result. */
export interface Game {
  key: number;
  entry: Entry;
  result?: Result;
}

/** These are about the change itself. After any other failure it is sent again. */
const FINAL: RefusalCode[] = ["bad_request", "bad_name", "bad_settings", "too_large", "forbidden"];

const KEYS_A_SECOND = 1_000_000;
/** A keeper who clears the form and starts again within this time is on the same game. */
const RETAP_MS = 30_000;

/** One sheet: the server's last word, and this phone's changes on their way to it. */
export class SheetClient {
  readonly scores = signal<Scores | null>(null);
  readonly failure = signal<RefusalCode | null>(null);
  /** What takes back each removal, drop and change of terms since any other change. */
  readonly undoings = signal<Unsent[]>([]);
  private syncing = Promise.resolve();
  private isOpen = false;
  private hasRecalled = false;

  constructor(
    readonly id: string,
    private readonly store: SheetStore,
  ) {
    this.scores.value = store.lastScores();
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

  get draft(): Draft {
    return this.store.next.get()?.draft ?? BLANK;
  }

  get correction(): Correction | null {
    return this.store.correction.get();
  }

  nameOf = (id: string): string => {
    const held = this.refused.map(({ change, names }) =>
      change.type === "player" && change.player.id === id ? change.player.name : names?.[id],
    );
    return this.playerOf(id)?.name ?? held.find(Boolean) ?? "?";
  };

  /** For as long as the sheet's page shows. Returns the way to close it. */
  open(): () => void {
    this.isOpen = true;
    this.hasRecalled = false;
    // Another tab may have heard more since this one last looked.
    const last = this.store.lastScores();
    this.accept(last && last.version > this.version ? last : this.scores.value);
    return () => {
      this.isOpen = false;
    };
  }

  tap(draft: Draft): void {
    const begun = this.store.next.get();
    const isSameGame = begun && (!isBlank(begun.draft) || Date.now() - begun.tappedAt < RETAP_MS);
    this.store.next.set({
      draft,
      seen: isSameGame ? begun.seen : this.version,
      tappedAt: Date.now(),
    });
  }

  /** Takes up the game's unfinished correction, if it has one. */
  correct({ key, entry }: Game): void {
    const fresh = { key, was: this.entryOf(key), players: entry.players, draft: toDraft(entry) };
    const begun = this.correction?.key === key ? this.correction : { ...fresh, isTouched: false };
    this.store.correction.set({ ...begun, isOpen: true });
  }

  amend(changes: Partial<Correction>): void {
    if (this.correction) this.store.correction.set({ ...this.correction, ...changes });
  }

  endCorrection(): void {
    this.store.correction.set(null);
  }

  addGame(entry: Entry): void {
    const last = this.games.at(-1)?.key ?? 0;
    // The time keeps a game's place if it is refused or removed, and entered again later.
    const least = Math.max((Date.now() / 1000) * KEYS_A_SECOND, last + 1);
    // Two phones whose clocks are behind the last game would otherwise pick the same key.
    const key = Math.floor(least + Math.random() * KEYS_A_SECOND);
    const { seen } = this.store.next.get() ?? this.origin;
    this.send({ type: "game", key, entry, origin: { ...this.origin, seen } });
    this.store.next.set(null);
  }

  entryOf(key: number): Entry | null {
    return this.games.find((game) => game.key === key)?.entry ?? null;
  }

  playerOf(id: string): SheetPlayer | null {
    return this.players.find((player) => player.id === id) ?? null;
  }

  /** A dialog passes the `was` that it opened with, since another phone may change it meanwhile. */
  setGame(key: number, entry: Entry | null, was = this.entryOf(key)): void {
    // A game that never went in is still judged by its first tap.
    const entering = this.entering(key, this.refused);
    this.send(entering ? { ...entering, entry } : { type: "game", key, entry, was });
  }

  removeGame({ key, entry }: Game): void {
    const { origin = this.origin } = this.entering(key, this.pending) ?? {};
    this.send({ type: "game", key, entry: null, was: entry }, { type: "game", key, entry, origin });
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
    if (undoing?.refusal) this.store.queue.set([...this.store.queue.get(), undoing]);
    else if (undoing) this.send(undoing.change);
    this.undoings.value = others;
  }

  /** Sends a refused change again, on top of whatever another phone has done. */
  insist(change: Change): void {
    if (change.type === "game") {
      const { key, entry } = change;
      this.send({ type: "game", key, entry, was: this.entryOf(key), origin: this.origin });
    } else if (change.type === "player") this.setPlayer(change.player);
    else this.setTerms(change.terms);
  }

  /** Takes a new player who was refused for their name to be the one who has it. */
  merge(added: SheetPlayer, twin: SheetPlayer): void {
    this.identify(added, twin);
    if (twin.status !== added.status) this.setPlayer({ ...twin, status: added.status });
    else this.sync();
  }

  /** Leaves this phone the only keeper. The new token is stored first, in case no answer comes. */
  async revokeLink(): Promise<void> {
    await this.store.recallTokens();
    const replacement = `${this.id}-${randomHex()}`;
    this.store.addSpare(replacement);
    try {
      const token = this.store.token.get() ?? "";
      await request("POST", `sheets/${this.id}/token`, { token, replacement });
      this.store.token.set(replacement);
    } finally {
      this.hasRecalled = false;
      await this.sync();
    }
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
    this.forget();
    this.store.queue.set([]);
    this.store.next.set(null);
    this.store.correction.set(null);
    this.store.spares.set([]);
    this.store.token.set(null);
  }

  drop(refused: Unsent): void {
    this.dequeue(refused.id);
    this.undoings.value = [...this.undoings.value, refused];
  }

  /** One request at a time, so that changes arrive in order and no answer is overtaken. */
  sync = (): Promise<void> => {
    this.syncing = this.syncing.then(async () => {
      this.failure.value = await this.exchange().then(() => null, refusalOf);
      // The token and the queue stay, in case the room comes back from a backup.
      if (this.failure.value === "not_found") this.forget();
    });
    return this.syncing;
  };

  private get version(): number {
    return this.scores.value?.version ?? 0;
  }

  private get origin(): Origin {
    return { keeper: this.store.keeper(), seen: this.version };
  }

  /** The change among these that brings the game onto the sheet. */
  private entering(key: number, among: Unsent[]) {
    const games = among.flatMap(({ change }) => (change.type === "game" ? change : []));
    return games.find((change) => change.key === key && !change.was);
  }

  private send(change: Change, undoing?: Change): void {
    const knew = change.type === "player" ? this.players.map(({ id }) => id) : undefined;
    this.store.queue.set(withChange(this.store.queue.get(), { id: randomHex(), change, knew }));
    const added = undoing && { id: randomHex(), change: undoing };
    this.undoings.value = added ? [...this.undoings.value, added] : [];
    this.sync();
  }

  private dequeue(id: string): void {
    this.store.queue.set(this.store.queue.get().filter((unsent) => unsent.id !== id));
  }

  private retry(isFreed: (unsent: Unsent) => boolean): void {
    const queue = this.store.queue.get();
    if (queue.some(isFreed)) this.store.queue.set(withRetries(queue, isFreed));
  }

  private async exchange(): Promise<void> {
    if (!this.hasRecalled) await this.store.recallTokens();
    this.hasRecalled = true;
    if (this.isKeeper) this.retry(({ refusal }) => refusal === "revoked");
    if (this.pending.length === 0 || !this.isKeeper) await this.refresh();
    for (let next = this.pending[0]; next; next = this.pending[0]) {
      if (this.isKeeper) await this.deliver(next);
      else
        this.store.queue.set(
          this.store.queue.get().map((each) => ({ ...each, refusal: each.refusal ?? "revoked" })),
        );
    }
  }

  private async refresh(): Promise<void> {
    const seen = this.scores.value ? `?seen=${this.scores.value.version}` : "";
    this.accept((await request<SheetNews>("GET", `sheets/${this.id}${seen}`)).scores);
  }

  private async deliver(unsent: Unsent): Promise<void> {
    const { id, change } = unsent;
    const token = this.store.token.get();
    let verdict: Verdict;
    try {
      verdict = await request("POST", `sheets/${this.id}/changes`, { token, id, change });
    } catch (error) {
      if (!(error instanceof RefusedError && FINAL.includes(error.code))) throw error;
      if (error.code === "forbidden") await this.store.recallTokens();
      if (this.store.token.get() === token) this.refuse(unsent, { refusal: error.code });
      return;
    }
    const { scores, objection } = verdict;
    if (objection) {
      // The keeper decides what to do with the other phone's changes in view.
      await this.refresh();
      return this.refuse(unsent, {
        refusal: objection.code,
        game: objection.game,
        twin: objection.player,
      });
    }
    batch(() => {
      this.accept(scores);
      this.dequeue(id);
      if (change.type === "player") this.retry((each) => awaitsPlayer(each, change.player.id));
    });
  }

  private refuse(sent: Unsent, why: Pick<Unsent, "refusal" | "game" | "twin">): void {
    const { change, knew } = sent;
    // Another tab may have dealt with it meanwhile, or have rewritten it.
    const queued = this.pending.find(({ id }) => id === sent.id);
    if (JSON.stringify(queued?.change) !== JSON.stringify(change)) return;

    // Two phones that each add a name, unaware of each other, mean one person.
    const twin = why.twin && !knew?.includes(why.twin) ? this.playerOf(why.twin) : null;
    const added = change.type === "player" && !change.was ? change.player : null;
    if (twin && added && this.nameOf(added.id) === added.name) {
      this.identify(added, twin);
      return;
    }

    const players = change.type === "game" ? (change.entry?.players ?? []) : [];
    const names = Object.fromEntries(players.map((id) => [id, this.nameOf(id)]));
    const refused = { ...sent, ...why, names };
    const queue = withRefusal(this.store.queue.get(), refused);
    this.store.queue.set(queue);
    if (!queue.includes(refused)) return;
    this.undoings.value = this.undoings.value.filter((each) => !isRelated(each.change, change));
  }

  private identify(added: SheetPlayer, twin: SheetPlayer): void {
    const { queue, next, correction } = this.store;
    batch(() => {
      queue.set(withTwin(queue.get(), added, twin));
      next.set(withId(next.get(), added.id, twin.id));
      correction.set(withId(correction.get(), added.id, twin.id));
      this.undoings.value = withId(this.undoings.value, added.id, twin.id);
    });
  }

  private forget(): void {
    this.scores.value = null;
    this.store.forgetScores();
  }

  private accept(scores: Scores | null): void {
    if (!scores) return;
    this.scores.value = scores;
    this.store.keepScores(scores, this.isOpen);
  }
}
