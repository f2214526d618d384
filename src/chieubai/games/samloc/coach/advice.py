"""Hints and reviews for Sâm lốc."""

from random import Random
from typing import Final

from chieubai.contract.coaching import (
    MAX_OPTIONS,
    STANDARD_ERRORS,
    Comparison,
    Hint,
    Option,
    explain_best,
)
from chieubai.contract.moves import Move
from chieubai.games.samloc.bots.expert import ExpertSamLocBot
from chieubai.games.samloc.bots.sam import SamPlanner, worth_of_sam
from chieubai.games.samloc.coach.reasons import explain, explain_only_move
from chieubai.games.samloc.coach.values import value_moves
from chieubai.games.samloc.game import DECLARE, DECLINE
from chieubai.games.samloc.simulator.bridge import code_of
from chieubai.games.samloc.view import SamLocView

_DIGITS: Final = 1


class Coach:
    def __init__(self) -> None:
        self._expert = ExpertSamLocBot()

    def hint(self, view: SamLocView, rng: Random) -> Hint:
        """Nothing here plays a deal out, so it is quick without the compiler."""
        # The values must come from the very guesses that chose the move.
        seed = rng.getrandbits(64)
        move, planner = self._expert.choose(view, Random(seed)), _planner(view, Random(seed))
        values, so_far = self._estimate(view, planner, rng), _chopped_so_far(view)
        # Going out needs no estimate, so the network's may fall short of another move's.
        rivals = [each for each in values if each != move and values[each] <= values[move]]
        rivals.sort(key=lambda each: (values[each], len(each.cards)), reverse=True)
        best = [move, *rivals][:MAX_OPTIONS]
        options = tuple(Option(each, round(so_far + values[each], _DIGITS)) for each in best)
        chance = planner.chance() if planner else None
        if rivals:
            reason = explain_best(explain, view, options, chance)
        elif others := [each for each in values if each != move]:
            reason = explain(view, move, max(others, key=values.__getitem__), 0, chance)
        else:
            reason = explain_only_move(view)
        return Hint(move, chance=chance, options=options, reason=reason)

    def judge(self, view: SamLocView, played: Move, rng: Random) -> Comparison | None:
        seed = rng.getrandbits(64)
        better = self._expert.choose(view, Random(seed))
        if code_of(better) == code_of(played):
            return None
        _, taken = value_moves(view, [better, played], rng)
        planner = _planner(view, Random(seed))
        reason = explain(view, better, played, taken.loss, planner.chance() if planner else None)
        return Comparison(better, taken.loss, STANDARD_ERRORS * taken.loss_error, reason=reason)

    def _estimate(
        self, view: SamLocView, planner: SamPlanner | None, rng: Random
    ) -> dict[Move, float]:
        if planner and view.phase == "window":
            (declining,) = self._expert.estimate(view, [DECLINE])
            return {DECLARE: worth_of_sam(view, planner.chance()), DECLINE: declining}
        if planner:
            values = [worth_of_sam(view, planner.chance(move)) for move in view.moves]
        elif view.declarer is None:
            values = self._expert.estimate(view, view.moves)
        else:
            # Any block ends the game alike, so the choice is between the first and a pass.
            moves = list(dict.fromkeys((view.moves[0], view.moves[-1])))
            worths = (each.stakes for each in value_moves(view, moves, rng))
            return dict(zip(moves, worths, strict=True))
        return dict(zip(view.moves, values, strict=True))


def _planner(view: SamLocView, rng: Random) -> SamPlanner | None:
    is_about_own_sam = view.phase == "window" or view.declarer == view.seat
    return SamPlanner.guessing(view, rng) if is_about_own_sam else None


def _chopped_so_far(view: SamLocView) -> float:
    """In stakes. A chặt is paid at once, and is all that is paid before the end."""
    chips = 0
    for event in view.log:
        gain = event.chips * ((event.seat == view.seat) - (event.victim == view.seat))
        chips += -gain if event.kind == "chop_return" else gain
    return chips / view.stake
