// The browser's side of docs/fair-deals.md.

import { hash } from "../../lib/crypto";
import type { Promise as DealCommitment, Opening } from "../../wire";

const HEX = /^[0-9a-f]{16,64}$/;

/** What a promise binds the server to: a commitment for each slot, in dealing order. */
export class Proof {
  readonly isWellFormed: boolean;
  private readonly order: number[];

  constructor(readonly promise: DealCommitment) {
    const { root, commitments, seeds } = promise;
    // With a separator inside one of them, the same hashed text could be read in two ways.
    const parts = [...commitments, ...seeds.map(({ seed }) => seed)];
    this.isWellFormed =
      parts.every((part) => HEX.test(part)) && hash(commitments.join(",")) === root;
    const key = hash([root, ...seeds.map(({ seat, seed }) => `${seat}:${seed}`)].join(","));
    this.order = commitments
      .map((_, position) => ({ position, rank: hash(`${key}:${position}`) }))
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ position }) => position);
  }

  opens({ slot, card, salt }: Opening): boolean {
    const position = this.order[slot];
    if (position === undefined || !HEX.test(salt)) return false;
    return hash(`${position}:${card}:${salt}`) === this.promise.commitments[position];
  }
}
