/** What was last chosen in a form, as this browser keeps it: a `Setup` in JSON, under a key. */

import type { Rules } from "../game-kit";
import { readStored, writeStored } from "../lib/storage";
import type { Setup } from "./rules";

export function rememberChoice(key: string, { stake, seats, rules, turn_seconds }: Setup): void {
  writeStored(key, JSON.stringify({ stake, seats, rules, turn_seconds }));
}

type Unchecked = Partial<Record<"stake" | "seats" | "turn_seconds", unknown>>;

function parse(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}

/** Anything may be stored. The caller checks the numbers, and the form each of the rules. */
export function recallChoice(key: string): Unchecked & { rules: Rules } {
  const { rules, ...rest } = parse(readStored(key));
  return { ...rest, rules: rules instanceof Object ? { ...(rules as Rules) } : {} };
}
