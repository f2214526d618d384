"""A war of small raises must not make any cost out of scale, even in an old, long game."""

from random import Random

import msgspec
import pytest

from chieubai import Record, XiTo, replay
from chieubai.bots.coaching import MAX_REVIEWED
from chieubai.contract.game import ENDING_AFTER
from chieubai.games.xito.strategy import weights
from chieubai.games.xito.strategy.reading import Reader
from chieubai.records.steps import last_choices, steps_of
from tests.records.samples import random_game


def war(*sizes):
    """Seat 0 opens, the two raise by these sizes in turn, and the next folds."""
    hands = ["7c Ks Kh 9d 8c", "7d Qs Ah Td Tc"]
    moves = ["bet 1", *(f"raise {size}" for size in sizes), "fold"]
    record = Record(game="xito", stake=100, rules={"min_bet": 1}, hands=hands, stacks=[9000] * 2)
    return record.with_moves((number % 2, move) for number, move in enumerate(moves))


def test_the_log_is_copied_once_however_long_the_game(monkeypatch):
    record, whole_views, view = war(*[1] * 4500), [], XiTo.view
    monkeypatch.setattr(XiTo, "view", lambda *args: whole_views.append(1) or view(*args))
    log = steps_of(record, 0)[-1].view.log
    choices = last_choices(record, 0, MAX_REVIEWED)
    assert len(whole_views) == 1 and len(log) > 4500
    assert [step for step, *_ in choices] == list(range(120, ENDING_AFTER, 2))
    assert all(len(view.log) < 2 * ENDING_AFTER for _, view, _ in choices)


@pytest.mark.parametrize("name", ["samloc", "xito"])
def test_the_coach_and_a_replay_get_exactly_what_the_seat_saw(name):
    for seed in range(20):
        played = replay(record := random_game(name, seed)[1])
        game, seat = record.start(), Random(seed).randrange(played.players)
        steps, decisions = steps_of(record, seat), []
        for step, (mover, move) in enumerate(played.moves):
            view = game.view(seat)
            assert steps[step].events == len(view.log)
            assert steps[step].view == msgspec.structs.replace(view, log=())
            if mover == seat and len(view.moves) > 1:
                decisions.append((step, view, move))
            game.apply(mover, move)
        assert last_choices(record, seat, 3) == decisions[-3:]


def test_only_the_first_raises_of_a_round_are_read_for_the_down_card():
    def guess(*sizes):
        (choice,) = last_choices(war(*sizes), 0, 1)
        return Reader(weights.load()).spot(choice[1]).position.ranges[0, 1]

    small_first, large_first, many = (1, 1, 300, 1), (300, 1, 1, 1), [1] * 21
    assert guess(*small_first, 1) != pytest.approx(guess(*large_first, 1), abs=1e-3)
    assert guess(*many, *small_first) == pytest.approx(guess(*many, *large_first))
