"""The loop of practice, run as a browser would run it: with no server and no event loop."""

import pytest

from chieubai import Move, Record
from chieubai.practice.game import PracticeGame

HANDS = ["Qs Qh 7c 8c 9c", "As Kd 7d 8d Td", "Js Ah 7h 8h Th"]
DEAL = Record(game="xito", stake=10, stacks=[500] * 3, hands=HANDS)


def play_on(practice, choose):
    async def chooser(view, step):
        return choose(view, step)

    with pytest.raises(StopIteration):
        practice.play_on(chooser).send(None)


def test_bots_get_their_own_views_until_the_person_is_to_act():
    practice, asked = PracticeGame(DEAL, 1), []

    def choose(view, step):
        asked.append((view.seat, step, [each.down for each in view.seats]))
        return view.moves[1].sized(20) if step == 0 else Move("call")

    play_on(practice, choose)
    assert asked == [(2, 0, [("??",), ("??",), ("Js",)]), (0, 1, [("Qs",), ("??",), ("??",)])]
    assert [step.move for step in practice.steps()] == [None, "2 bet 20", "0 call"]
    assert practice.steps()[-1].view.seat == 1 and practice.game.to_act == (1,)


def test_a_bots_illegal_move_is_a_timeout_and_a_failure_keeps_the_moves_so_far():
    practice = PracticeGame(DEAL, None, ["2 bet 20"])
    with pytest.raises(IndexError):
        play_on(practice, lambda view, step: [Move("check")][step - 1])
    assert practice.record().moves == ["2 bet 20", "0 fold"]
