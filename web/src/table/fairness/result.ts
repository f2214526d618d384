/**
 * `seeded` passed with this tab's seed, and `checked` without it. `unsure` passed too, but the
 * server had seen the seeds and still had a choice.
 */
export type Mark = "seeded" | "checked" | "unsure" | "failed";

/** What no honest server does. */
export type Fault =
  "other_deck" | "wrong_deck" | "wrong_card" | "seed_left_out" | "false_seed" | "other_list";

/** What a lost connection or a restart causes, and a cheating server could only pretend. */
export type Doubt = "unrevealed" | "relisted" | "unseen_deal";

export interface CheckResult {
  mark: Mark;
  fault?: Fault;
  doubt?: Doubt;
  /** The names of those whose seeds were listed and never revealed. */
  late: string[];
  root?: string;
  seed?: string;
  /** This tab's recent deals at the table, and how many of them were `seeded`. */
  tally: { deals: number; seeded: number };
}
