import type { Step, View } from "../wire";

/** A replay has a frame for each step, then one for the result. */
export interface Frame {
  kind: "deal" | "move" | "result";
  /** Its log reaches as far as this frame. */
  view: View;
  /** The entries that this frame added to the log. */
  news: View["log"][number][];
}

export function frameAt(steps: readonly Step[], index: number): Frame {
  const end = steps.at(-1) as Step;
  const step = steps[index];
  if (!step) return { kind: "result", view: end.view, news: [] };
  const log = end.view.log.slice(0, step.events);
  return {
    kind: step.move ? "move" : "deal",
    view: { ...step.view, log } as View,
    news: log.slice(steps[index - 1]?.events),
  };
}
