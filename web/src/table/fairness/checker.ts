import { signal } from "@preact/signals";
import { randomHex } from "../../lib/crypto";
import type { DealInfo, Seed, TableInfo, Update, View } from "../../wire";
import { type DealNote, keepNote, noteOn } from "./notes";
import { isDealtAsShown } from "./placement";
import { Proof } from "./proof";

export type Fault = "other_deck" | "wrong_card" | "seed_left_out" | "false_seed";

/** `seeded` passed with this tab's seed, and `checked` without it. */
export interface CheckResult {
  mark: "seeded" | "checked" | "failed";
  fault?: Fault;
  root?: string;
  seed?: string;
}

/** One deal, checked again whenever more of it shows. A fault is never forgotten. */
class DealCheck {
  private proof: Proof | undefined;
  private fault: Fault | undefined;
  private readonly slots = new Map<string, number>();

  constructor(
    readonly deal: DealInfo,
    private readonly note: DealNote | undefined,
  ) {}

  run(update: Update, view: View): CheckResult {
    if (update.promise) this.proof ??= new Proof(update.promise);
    this.fault ??= this.findFault(update, view);
    const mark = this.fault ? "failed" : this.isSeedUsed(view) ? "seeded" : "checked";
    return { mark, fault: this.fault, root: this.proof?.promise.root, seed: this.note?.seed };
  }

  private isSeedUsed(view: View): boolean {
    const seeds = this.proof?.promise.seeds ?? [];
    return seeds.some(({ seat, seed }) => seat === view.seat && seed === this.note?.seed);
  }

  private findFault({ openings = [] }: Update, view: View): Fault | undefined {
    const { proof, note, slots, deal } = this;
    if (!proof?.isWellFormed || (note && note.root !== proof.promise.root)) return "other_deck";
    // Only people send seeds. With one of its own, the server could pick the deal.
    if (proof.promise.seeds.some(({ seat }) => deal.players[seat]?.bot !== null)) {
      return "false_seed";
    }
    if (note?.isSeedOwed && view.seat !== null && !this.isSeedUsed(view)) return "seed_left_out";
    for (const opening of openings) {
      const { card, slot } = opening;
      if (!proof.opens(opening) || (slots.get(card) ?? slot) !== slot) return "wrong_card";
      slots.set(card, slot);
    }
    return isDealtAsShown(view, slots) ? undefined : "wrong_card";
  }
}

/** Gives a table this tab's randomness, and checks every deal there. */
export class DealChecker {
  readonly result = signal<CheckResult | null>(null);

  private check: DealCheck | undefined;
  /** The seed that went out on this connection, after the command with the id `afterId`. */
  private sent: { deal: string; afterId: number; isReceived: boolean } | undefined;

  constructor(private readonly send: (seed: Seed) => void) {}

  /** A server that has restarted has lost the seed. */
  noteNewConnection(): void {
    this.sent = undefined;
  }

  /** `lastId` is that of the last command sent. */
  follow(update: Update, info: TableInfo, isSeated: boolean, lastId: number): void {
    // A seed gets no answer, but a table works in order: the answer to a later command will do.
    if (this.sent && (update.ack ?? 0) > this.sent.afterId) this.sent.isReceived = true;
    const nameOf = (number: number) => `${info.id}/${number}`;
    const { deal } = info;
    if (deal && update.view) {
      if (this.check?.deal.id !== deal.id) {
        this.check = new DealCheck(deal, this.closeNote(nameOf(deal.number)));
      }
      this.result.value = this.check.run(update, update.view);
    }
    this.prepare(nameOf((deal?.number ?? 0) + 1), info.next_root, isSeated, lastId);
  }

  private closeNote(deal: string): DealNote | undefined {
    const note = noteOn(deal);
    const isOwed = this.sent?.deal === deal && this.sent.isReceived;
    return note && isOwed ? keepNote(deal, { ...note, isSeedOwed: true }) : note;
  }

  /** Only the first root counts, or a server could try decks until one suited the seed. */
  private prepare(deal: string, root: string, isSeated: boolean, lastId: number): void {
    const note = noteOn(deal) ?? keepNote(deal, { root });
    if (!isSeated) {
      this.sent = undefined;
    } else if (this.sent?.deal !== deal) {
      const seed = note.seed ?? randomHex();
      keepNote(deal, { ...note, seed });
      this.send({ type: "seed", root: note.root, seed });
      this.sent = { deal, afterId: lastId, isReceived: false };
    }
  }
}
