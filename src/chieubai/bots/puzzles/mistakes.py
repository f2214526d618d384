"""Turns a decision from somebody's own game into a puzzle, if it was a mistake."""

from random import Random

from msgspec import Struct

from chieubai.bots.coaching import Coach, review
from chieubai.bots.puzzles import Solution
from chieubai.bots.puzzles.setter import Setter, solution_from
from chieubai.games.base import View
from chieubai.games.moves import Move


class Finding(Struct, frozen=True):
    """There is no `solution` if a puzzle would count the played move as right.

    That happens when only a bet's size was wrong, or a second measurement disagrees.
    """

    stakes_lost: float
    solution: Solution | None


def examine(coach: Coach, setter: Setter, view: View, played: Move, rng: Random) -> list[Finding]:
    findings = []
    for note in review(coach, [(0, view, played)], rng):
        solution = solution_from(setter.weigh(view, note.better, rng), note.reason)
        is_puzzle = not solution.answer_for(played).is_right
        findings.append(Finding(note.stakes_lost, solution if is_puzzle else None))
    return findings
