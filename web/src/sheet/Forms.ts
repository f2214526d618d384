import { BLANK, type Draft, isBlank, toDraft } from "./draft";
import type { Game, SheetState } from "./SheetState";
import type { Correction, SheetStore } from "./storage";

/** A keeper who clears the form and starts again within this time is on the same game. */
const RETAP_MS = 30_000;

/** The next game and any corrections, as far as they are tapped in. Every tap is stored. */
export class Forms {
  constructor(
    private readonly sheet: SheetState,
    private readonly store: SheetStore,
  ) {}

  get next(): Draft {
    return this.store.next.get()?.draft ?? BLANK;
  }

  /** Those who were playing at the next game's first tap. Whoever leaves after it still pays. */
  get lineUp(): string[] {
    const begun = isBlank(this.next) ? undefined : this.store.next.get()?.players;
    return [...new Set(begun ?? this.sheet.playing)].filter((id) => this.sheet.playerOf(id));
  }

  /** The latest to be opened is last. */
  get corrections(): Correction[] {
    return [this.store.corrections.get()].flat();
  }

  tap(draft: Draft, players = this.lineUp): void {
    const [begun, now] = [this.store.next.get(), Date.now()];
    const isSameGame = begun && (!isBlank(begun.draft) || now - begun.tappedAt < RETAP_MS);
    const { seen, beganAt } = isSameGame ? begun : { seen: this.sheet.version, beganAt: now };
    this.store.next.set({ draft, players, seen, beganAt, tappedAt: now });
  }

  /** Takes up the game's unfinished correction, if it has one. */
  correct({ key, entry }: Game): void {
    const fresh = {
      key,
      was: this.sheet.entryOf(key),
      players: entry.players,
      draft: toDraft(entry),
      isTouched: false,
    };
    const begun = this.corrections.find((each) => each.key === key) ?? fresh;
    const others = this.without(key).map((each) => ({ ...each, isOpen: false }));
    this.store.corrections.set([...others, { ...begun, isOpen: true }]);
  }

  amend(key: number, changes: Partial<Correction>): void {
    const amended = (each: Correction) => (each.key === key ? { ...each, ...changes } : each);
    this.store.corrections.set(this.corrections.map(amended));
  }

  endCorrection(key: number): void {
    this.store.corrections.set(this.without(key));
  }

  private without(key: number): Correction[] {
    return this.corrections.filter((each) => each.key !== key);
  }
}
