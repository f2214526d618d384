import { request, sendMove } from "../../net/api";
import { me } from "../../session";
import type { MarkedAnswer, PuzzleList, PuzzlePosition } from "../../wire";
import type { Filter } from "./filter";
import { forgetTries, hasMissed, noteAnswer, visitorsTries } from "./visitor";

/** Once a visitor has a name, this also hands over what they have tried. */
export async function fetchPuzzles({ game, theme, difficulty }: Filter): Promise<PuzzleList> {
  const path = `puzzles/${game}?theme=${theme}&difficulty=${difficulty}` as const;
  const [tries, hasName] = [visitorsTries(game), !!me.peek()];
  if (!tries) return request("GET", path);
  const list = await sendMove<PuzzleList>(path, tries);
  if (hasName) forgetTries(game);
  return list;
}

export async function fetchPuzzle(game: string, id: string): Promise<PuzzlePosition> {
  const position = await request<PuzzlePosition>("GET", `puzzles/${game}/${id}`);
  return hasMissed(game, id) ? { ...position, was_missed: true } : position;
}

export async function answerPuzzle(game: string, id: string, move: string): Promise<MarkedAnswer> {
  const isVisitor = !me.peek();
  const marked = await sendMove<MarkedAnswer>(`puzzles/${game}/${id}`, { move });
  if (isVisitor) noteAnswer(game, id, !!marked.solution.answers[marked.given]?.is_right);
  return marked;
}
