/** A newcomer's wish to sit down, from their invitation's form to the table that takes its place. */

import { route } from "../lib/router";
import type { Settings } from "../wire";

let wish: { seen: Settings; madeAt: object } | null = null;

/** `seen` are the terms that the form showed. Null takes the wish back. */
export function wishForSeat(seen: Settings | null): void {
  wish = seen && { seen, madeAt: route.peek() };
}

/** It holds once, and only until the player goes to another page. */
export function takeSeatWish(): Settings | null {
  const seen = wish?.madeAt === route.peek() ? wish.seen : null;
  wish = null;
  return seen;
}
