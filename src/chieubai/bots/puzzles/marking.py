"""Marks a move in a puzzle, and tells how that very move compares with the best."""

from itertools import pairwise
from pkgutil import resolve_name

from msgspec.structs import replace

from chieubai.bots.puzzles import Answer, Solution
from chieubai.contract.coaching import Explainer, Option, explain_best
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.games import GAMES


def mark(game: str, view: View, solution: Solution, played: Move) -> tuple[int, Solution]:
    """For a legal move: its place among the answers, and the solution as its player is told it.

    The reason is against that move, or against the next best if that move is of the best kind.
    """
    (best, *others), kind = solution.answers, solution.answer_for(played)
    given = _at_size(kind, played)
    rest = [each for each in others if each is not kind]
    told = rest if given is best else sorted([given, *rest], key=lambda each: -each.stakes)
    if kind is best:
        rivals = rest
    else:
        # Its player is told that a right move is as good, so no difference is explained.
        rivals = [replace(given, stakes=best.stakes) if given.is_right else given]
    explain: Explainer = resolve_name(GAMES[game].explainer or "")
    options = [Option(each.move, each.stakes) for each in (best, *rivals)]
    reason = explain_best(explain, view, options, solution.chance)
    answers = tuple(replace(each, sizes=()) for each in (best, *told))
    return (best, *told).index(given), Solution(answers, reason, solution.chance)


def _at_size(kind: Answer, played: Move) -> Answer:
    """Between two measured sizes, a bet or a raise is worth what lies between their values."""
    if played.chips == kind.move.chips:
        return kind
    known = dict(kind.sizes) | {kind.move.chips: kind.stakes}
    for low, high in pairwise(sorted(known)):
        if low <= played.chips <= high:
            share = (played.chips - low) / (high - low)
            stakes = known[low] + share * (known[high] - known[low])
            return Answer(played, round(stakes, 1), kind.is_right)
    # Mistakes stored without their sizes have the value of only one.
    return Answer(played, kind.stakes, kind.is_right, is_unmeasured=True)
