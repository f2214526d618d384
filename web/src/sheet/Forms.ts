import { BLANK, type Draft, isBlank, toDraft } from "./draft";
import type { Game, SheetState } from "./SheetState";
import type { Correction, SheetStore } from "./storage";

/** A keeper who clears the form and starts again within this time is on the same game. */
const RETAP_MS = 30_000;

/** The next game and a correction, as far as they are tapped in. Every tap is stored. */
export class Forms {
  constructor(
    private readonly sheet: SheetState,
    private readonly store: SheetStore,
  ) {}

  get next(): Draft {
    return this.store.next.get()?.draft ?? BLANK;
  }

  get correction(): Correction | null {
    return this.store.correction.get();
  }

  tap(draft: Draft): void {
    const begun = this.store.next.get();
    const isSameGame = begun && (!isBlank(begun.draft) || Date.now() - begun.tappedAt < RETAP_MS);
    this.store.next.set({
      draft,
      seen: isSameGame ? begun.seen : this.sheet.version,
      tappedAt: Date.now(),
    });
  }

  /** Takes up the game's unfinished correction, if it has one. */
  correct({ key, entry }: Game): void {
    const fresh = {
      key,
      was: this.sheet.entryOf(key),
      players: entry.players,
      draft: toDraft(entry),
    };
    const begun = this.correction?.key === key ? this.correction : { ...fresh, isTouched: false };
    this.store.correction.set({ ...begun, isOpen: true });
  }

  amend(changes: Partial<Correction>): void {
    if (this.correction) this.store.correction.set({ ...this.correction, ...changes });
  }

  endCorrection(): void {
    this.store.correction.set(null);
  }
}
