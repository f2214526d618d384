import { randomHex } from "../lib/crypto";
import type { Entry, Origin, SheetPlayer, Terms } from "../wire";
import { Forms } from "./Forms";
import { type Change, type Unsent, withChange } from "./queue";
import { SheetConnection } from "./SheetConnection";
import { type Game, SheetState } from "./SheetState";

const KEYS_A_SECOND = 1_000_000;

/** A sheet, with what its keeper can do to it. Each change is queued, and shows at once. */
export class SheetClient extends SheetState {
  readonly forms = new Forms(this, this.store);
  readonly connection = new SheetConnection(this, this.store);
  readonly sync = this.connection.sync;

  addGame(entry: Entry): void {
    const last = this.games.at(-1)?.key ?? 0;
    // The time keeps a game's place if it is refused or removed, and entered again later.
    const least = Math.max((Date.now() / 1000) * KEYS_A_SECOND, last + 1);
    // Two phones whose clocks are behind the last game would otherwise pick the same key.
    const key = Math.floor(least + Math.random() * KEYS_A_SECOND);
    const { seen = this.version, beganAt = Date.now() } = this.store.next.get() ?? {};
    const origin = { ...this.origin, seen, began_at: beganAt / 1000 };
    this.send({ type: "game", key, entry, origin });
    this.store.next.set(null);
  }

  /** A dialog passes the `was` that it opened with, since another phone may change it meanwhile. */
  setGame(key: number, entry: Entry | null, was = this.entryOf(key)): void {
    // A game that never went in is still judged by its first tap.
    const entering = this.entering(key, this.refused);
    this.send(entering ? { ...entering, entry } : { type: "game", key, entry, was });
  }

  removeGame({ key, entry }: Game): void {
    const { origin = this.origin } = this.entering(key, this.pending) ?? {};
    this.forms.endCorrection(key);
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

  forgetUndoings(): void {
    this.undoings.value = [];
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
    this.connection.identify(added, twin);
    if (twin.status !== added.status) this.setPlayer({ ...twin, status: added.status });
    else this.sync();
  }

  drop(refused: Unsent): void {
    const { change } = refused;
    if (change.type === "game") this.forms.endCorrection(change.key);
    this.connection.dequeue(refused.id);
    this.undoings.value = [...this.undoings.value, refused];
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
}
