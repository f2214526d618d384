"""Turns a decision from somebody's own game into a puzzle, if it was a mistake."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from chieubai.bots.coaching import Note, review
from chieubai.bots.puzzles import Solution
from chieubai.bots.puzzles.setting import solution_from
from chieubai.contract.coaching import Coach
from chieubai.contract.game import View
from chieubai.contract.moves import Move
from chieubai.contract.puzzles import Setter


class Finding(Struct, frozen=True):
    """There is no `solution` if a puzzle would count the played move as right.

    That happens when only a bet's size was wrong, or a second measurement disagrees.
    """

    note: Note
    solution: Solution | None


def examine(coach: Coach, setter: Setter, view: View, played: Move, rng: Random) -> Finding | None:
    if (note := review(coach, view, played, rng)) is None:
        return None
    worths = setter.weigh(view, note.better, rng)
    solution = solution_from(worths, setter.chance(view, worths, rng))
    is_puzzle = not solution.answer_for(played).is_right
    return Finding(note, _with_loss_of(note, solution) if is_puzzle else None)


def _with_loss_of(note: Note, solution: Solution) -> Solution:
    """Making the mistake again gets the review's figures, and not those that were measured next."""
    (best, *others), wrong = solution.answers, solution.answer_for(note.played)
    noted = replace(wrong, move=note.played, stakes=round(best.stakes - note.stakes_lost, 1))
    others = [noted if each is wrong else each for each in others]
    told = note.reason.chance if note.reason else None
    chance = solution.chance if None in (told, solution.chance) else told
    return Solution((best, *sorted(others, key=lambda each: -each.stakes)), chance=chance)
