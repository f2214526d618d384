"""Takes out of a mix the moves that another move beats, whatever the hidden cards are."""

from typing import Final

import numpy as np

from chieubai.games.xito.rules import HAND_SIZE
from chieubai.games.xito.strategy.arrays import Bools, Floats, Ints
from chieubai.games.xito.strategy.boards import Boards
from chieubai.games.xito.strategy.positions import FOLD, Positions

_ROUNDING: Final = 1e-5


def without_dominated(position: Positions, board: Boards, moves: Ints, mix: Floats) -> Floats:
    """For one position. `moves` start with the fold, if there is one, then the cheapest stay."""
    seat, unseen = int(position.turn[0]), board.unseen[0] > 0
    rivals = np.flatnonzero(position.live[0] & (np.arange(position.live.shape[1]) != seat))
    wins, may_be = board.wins[0, seat, rivals], unseen & ~np.eye(len(unseen), dtype=bool)
    loses_to: Bools = ((wins == 0) | ~may_be).all(2)
    cannot_lose: Bools = ((wins > 1 - _ROUNDING) | ~may_be).all((0, 2))
    reach = (position.committed + position.to_call())[0]
    # One who is all-in for less leaves a side pot to play for.
    loses_to &= (reach[rivals] >= reach[seat])[:, None]
    cannot_win = np.asarray(loses_to.any(0))
    will_not_fold = loses_to[:, unseen].all(1) | (position.stacks[0, rivals] == 0)
    has_rival_with_chips = (position.stacks[0, rivals[~will_not_fold]] > 0).any()

    mix, stay, wagers = mix.copy(), int(moves[0] == FOLD), np.flatnonzero(moves > 0)

    def shift(cards: Bools, sources: Ints | list[int], target: int) -> None:
        moved = mix[:, sources] * cards[:, None]
        mix[:, sources] -= moved
        mix[:, target] += moved.sum(1)

    if stay and position.price[0]:
        shift(cannot_win, [stay], 0)
    sees_that_it_wins = loses_to[:, unseen].all(1) & (position.stacks[0, rivals] > 0)
    if sees_that_it_wins.any():
        shift(unseen, wagers, 0)
    elif not has_rival_with_chips:
        shift(cannot_win, wagers, 0)
    if stay:
        shift(cannot_lose, [0], stay)
    is_last_word = board.cards == HAND_SIZE and position.waiting().sum() == 1
    if is_last_word and len(wagers) and not moves[stay]:
        shift(cannot_lose, [stay], int(wagers[mix[cannot_lose][:, wagers].sum(0).argmax()]))
    return mix
