"""Hints and reviews for Sâm lốc."""

from random import Random
from typing import Final

import numpy as np

from chieubai.bots.coaching import STANDARD_ERRORS, Comparison, Hint, compare
from chieubai.bots.compiled import Floats, new_rng
from chieubai.games.moves import Move
from chieubai.games.samloc.bots.expert import ExpertSamLocBot, listed, sam_plan, worth_of_sam
from chieubai.games.samloc.game import DECLARE, PASS
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.bridge import code_of, game_from, passes_in
from chieubai.games.samloc.simulator.guessing import try_moves
from chieubai.games.samloc.simulator.sam import GUESSES
from chieubai.games.samloc.view import SamLocView

_DEALS: Final = 1500


class Coach:
    def __init__(self) -> None:
        self._expert = ExpertSamLocBot()

    def hint(self, view: SamLocView, rng: Random) -> Hint:
        is_about_sam = view.phase == "window" or view.declarer == view.seat
        chance = sam_plan(view, rng)[0] if is_about_sam else None
        return Hint(self._expert.choose(view, rng), chance)

    def judge(self, view: SamLocView, played: Move, rng: Random) -> Comparison | None:
        better = self._expert.choose(view, rng)
        if code_of(better) == code_of(played):
            return None
        if view.phase == "window":
            return self._judge_window(view, better, rng)
        if view.declarer == view.seat:
            return _judge_sam_lead(view, played, rng)
        if view.declarer is not None:
            return _judge_letting_sam_by(view, better) if played == PASS else None
        stakes = self._play_out(view, [code_of(better), code_of(played)], rng)
        return compare(better, (stakes[:, 0] - stakes[:, 1]).tolist())

    def _judge_window(self, view: SamLocView, better: Move, rng: Random) -> Comparison:
        declaring = worth_of_sam(view, sam_plan(view, rng)[0])
        gains = declaring - self._play_out(view, [sim.DECLINE], rng)[:, 0]
        comparison = compare(better, (gains if better == DECLARE else -gains).tolist())
        return Comparison(better, comparison.stakes_lost, comparison.margin + _sam_margin(view))

    def _play_out(self, view: SamLocView, codes: list[int], rng: Random) -> Floats:
        assert view.seat is not None
        game, sim_rng = game_from(view), new_rng(rng.getrandbits(64))
        moves = np.array(codes, np.int64)
        return try_moves(
            self._expert.workspace, game, view.seat, moves, passes_in(view), _DEALS, sim_rng
        )


def _judge_sam_lead(view: SamLocView, played: Move, rng: Random) -> Comparison:
    (best, lead), (taken, _) = sam_plan(view, rng), sam_plan(view, rng, code_of(played))
    lost = worth_of_sam(view, best) - worth_of_sam(view, taken)
    return Comparison(listed(view, lead), lost, 2 * _sam_margin(view))


def _judge_letting_sam_by(view: SamLocView, block: Move) -> Comparison:
    """What the block would have paid for certain; whether another chance comes is unknowable."""
    shares = len(view.counts) - 1 if view.rules.failed_sam_pays == "blocker" else 1
    return Comparison(block, view.rules.sam * shares, 0)


def _sam_margin(view: SamLocView) -> float:
    """At its widest, where the chance is a half."""
    spread = worth_of_sam(view, 1) - worth_of_sam(view, 0)
    return float(STANDARD_ERRORS * spread * 0.5 / GUESSES**0.5)
