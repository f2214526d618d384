/** Real games, shown step by step to the controls of seat 0. */

// @ts-expect-error: the client is checked without Node's types.
import { execFileSync } from "node:child_process";
import { render } from "preact";
import { act } from "preact/test-utils";
import type { ControlsProps } from "../game-kit";
import { Toaster } from "../ui";
import type { View } from "../wire";
import { gameOf } from ".";

export interface SeenStep {
  view: View;
  /** What seat 0 does here, if it is the one to move. */
  move?: string;
  /** What it would do at its turn, if the position stayed as it is. */
  guess?: string | null;
}

/** The arguments are those of `seen_games` in `tests/support/seen.py`. */
export function seenGames(terms: object): SeenStep[][] {
  const command = ["-m", "tests.support.seen", JSON.stringify(terms)];
  return JSON.parse(execFileSync(".venv/bin/python", command, { cwd: "..", maxBuffer: 2 ** 28 }));
}

const NAMES = ["An", "Bình", "Chi", "Dũng", "Em", "Giang"];

/** Starts a game afresh. The moves that its controls make gather in `made`. */
export function sitDown(autoMoves?: ControlsProps<View>["autoMoves"]) {
  render(null, document.body);
  const made: string[] = [];
  const onMove = async (move: string) => made.push(move);
  function show(view: View) {
    const { Controls } = gameOf(view);
    const page = (
      <>
        <Controls {...{ view, onMove, autoMoves }} names={NAMES} />
        <Toaster />
      </>
    );
    act(() => render(page, document.body));
  }
  return { made, show };
}

export const cardsOf = (move: string) => (move.startsWith("play") ? move.split(" ").slice(1) : []);

/** Suits make no difference to a set. */
export const ranksOf = (cards: readonly string[] = []) =>
  cards
    .map(([rank]) => rank)
    .sort()
    .join("");

/** From 0 up to 1, and the same for the same seed. */
export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state % 9973) / 9973;
  };
}
