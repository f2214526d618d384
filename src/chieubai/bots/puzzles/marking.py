"""Marks a move in a puzzle, and tells how that very move compares with the best."""

from msgspec.structs import replace

from chieubai.bots.puzzles import Solution
from chieubai.games.base import View
from chieubai.games.moves import Move


def mark(game: str, view: View, solution: Solution, played: Move) -> tuple[int, Solution]:
    """For a legal move: its place among the answers, and the solution as its player is told it."""
    given = solution.answer_for(played)
    return solution.answers.index(given), replace(solution)
