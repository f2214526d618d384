// @vitest-environment happy-dom

import { expect, test } from "vitest";
import type { PuzzleCount } from "../../wire";
import { recallFilter, rememberFilter, tally } from "./filter";
import { placesShown } from "./Verdict";

const GAMES = ["samloc", "xito"];

test("the filter is remembered, and a link overrides only what it names", () => {
  expect(recallFilter(GAMES)).toEqual({ game: "samloc", theme: "any", difficulty: "any" });
  const chosen = { game: "xito", theme: "all_in", difficulty: "hard" } as const;
  rememberFilter(chosen);
  expect(recallFilter(GAMES)).toEqual(chosen);
  expect(recallFilter(GAMES, { theme: "mistakes" })).toEqual({ ...chosen, theme: "mistakes" });
  expect(recallFilter(GAMES, { theme: "guard" }).theme).toBe("any");
  expect(recallFilter(GAMES, { game: "samloc" })).toMatchObject({ game: "samloc", theme: "any" });
  expect(recallFilter(["samloc"]).game).toBe("samloc");
});

test("own mistakes are counted under every difficulty", () => {
  const counts: PuzzleCount[] = [
    { theme: "sam", difficulty: "easy", puzzles: 40, solved: 3 },
    { theme: "sam", difficulty: "hard", puzzles: 30, solved: 1 },
    { theme: "mistakes", difficulty: null, puzzles: 5, solved: 2 },
  ];
  expect(tally(counts, "sam", "any")).toEqual({ puzzles: 70, solved: 4 });
  expect(tally(counts, "any", "hard")).toEqual({ puzzles: 35, solved: 3 });
});

test("the player's move is shown however bad it was", () => {
  const answers = Array(6).fill({ move: { verb: "pass" }, stakes: 0 });
  const shown = (given: number) => placesShown({ given, solution: { answers, reason: null } });
  expect([shown(0), shown(2), shown(5)]).toEqual([
    [0, 1, 2],
    [0, 1, 2],
    [0, 1, 5],
  ]);
});
