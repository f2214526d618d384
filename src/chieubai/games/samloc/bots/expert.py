"""The Sâm lốc expert: a trained network, and a search for sâm."""

from random import Random

from chieubai.bots import network
from chieubai.bots.compiled import new_rng
from chieubai.games.moves import Move
from chieubai.games.samloc.bots import WEIGHTS
from chieubai.games.samloc.game import DECLARE, DECLINE
from chieubai.games.samloc.simulator import sim
from chieubai.games.samloc.simulator.bridge import code_of, game_from, passes_in
from chieubai.games.samloc.simulator.policy import best_move, evaluate, new_workspace
from chieubai.games.samloc.simulator.sam import plan_sam
from chieubai.games.samloc.view import SamLocView


class ExpertSamLocBot:
    def __init__(self) -> None:
        self.workspace = new_workspace(network.load(WEIGHTS))

    def choose(self, view: SamLocView, rng: Random) -> Move:
        assert view.seat is not None
        if len(view.moves) == 1:
            return view.moves[0]
        if view.phase == "window":
            declaring = worth_of_sam(view, sam_plan(view, rng)[0])
            self.workspace.moves[0] = sim.DECLINE
            evaluate(self.workspace, game_from(view), view.seat, 1)
            return DECLARE if declaring > self.workspace.values[0] else DECLINE
        if view.declarer is None:
            return listed(view, best_move(self.workspace, game_from(view)))
        return listed(view, sam_plan(view, rng)[1]) if view.is_lead else view.moves[0]


def listed(view: SamLocView, code: int) -> Move:
    return next(move for move in view.moves if code_of(move) == code)


def sam_plan(view: SamLocView, rng: Random, lead: int = sim.NONE) -> tuple[float, int]:
    """The chance that the seat's sâm holds, and the set to lead, unless that is given."""
    assert view.seat is not None
    game = game_from(view)
    game[sim.DECLARER] = view.seat
    return plan_sam(game, view.seat, lead, passes_in(view), new_rng(rng.getrandbits(64)))


def worth_of_sam(view: SamLocView, chance: float) -> float:
    """In stakes, to the declarer."""
    assert view.seat is not None
    sam, others = view.rules.sam, len(view.counts) - 1
    stacks = [chips / view.stake for chips in view.stacks or ()] or [sam * others] * (others + 1)
    own = stacks.pop(view.seat)
    return chance * sum(min(sam, each) for each in stacks) - (1 - chance) * min(sam * others, own)
