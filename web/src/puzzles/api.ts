import { request } from "../net/api";
import type { MarkedAnswer, PuzzleList, PuzzlePosition } from "../wire";
import type { Filter } from "./filter";

export const fetchPuzzles = ({ game, theme, difficulty }: Filter) =>
  request<PuzzleList>("GET", `puzzles/${game}?theme=${theme}&difficulty=${difficulty}`);

export const fetchPuzzle = (game: string, id: string) =>
  request<PuzzlePosition>("GET", `puzzles/${game}/${id}`);

export const answerPuzzle = (game: string, id: string, move: string) =>
  request<MarkedAnswer>("POST", `puzzles/${game}/${id}`, { move });
