"""Finds a game's setter, and turns what it has measured into a puzzle's solution."""

from collections.abc import Sequence
from pkgutil import resolve_name

from chieubai.bots.puzzles import Answer, Solution
from chieubai.contract.coaching import SMALLEST_LOSS
from chieubai.contract.puzzles import Setter, Worth
from chieubai.games import GAMES


def make_setter(game: str) -> Setter:
    source = GAMES[game].puzzles
    assert source, f"{game} has no puzzles"
    setter: Setter = resolve_name(source.setter)()
    return setter


def solution_from(worths: Sequence[Worth], chance: float | None) -> Solution:
    """A move is right unless a review would note it. None is shown as better than the first."""
    best, *others = worths

    def shown(stakes: float) -> float:
        return round(min(stakes, best.stakes), 1)

    answers = (
        Answer(
            each.move,
            shown(each.stakes),
            each.loss <= max(each.doubt, SMALLEST_LOSS),
            tuple((chips, shown(stakes)) for chips, stakes in each.sizes),
        )
        for each in (best, *sorted(others, key=lambda each: each.loss))
    )
    return Solution(tuple(answers), chance=chance)
