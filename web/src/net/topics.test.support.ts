/** Stands in for `topics.ts`: `vi.mock("./net/topics", () => import("./net/topics.test.support"))`. */

import { signal } from "@preact/signals";
import type { Seated } from "../wire";

export const seating = signal<Seated | null>(null);

const followers = new Set<{ topics: string[]; onChange(): void }>();

export function follow(topics: string[], onChange: () => void): () => void {
  const follower = { topics, onChange };
  followers.add(follower);
  return () => followers.delete(follower);
}

export function announce(topic: string): void {
  for (const { topics, onChange } of followers) if (topics.includes(topic)) onChange();
}
