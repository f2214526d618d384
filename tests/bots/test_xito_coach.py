"""The Xì tố coach: its values, its chances and its reviews."""

from random import Random

import pytest

from chieubai import Move, XiTo
from chieubai.bots.coaching import make_coach
from chieubai.games.xito.coach.chances import Showdown
from tests.bots.claims import notes_for
from tests.games.scenarios import drawing_dead, xito

COACH = make_coach("xito")


def hint_for(game):
    return COACH.hint(game.view(game.to_act[0]), Random(1))


def notes_on(game, *moves):
    view = game.view(game.to_act[0])
    return notes_for(COACH, [(step, view, move) for step, move in enumerate(moves)], Random(1))


def test_a_fold_is_worth_what_is_already_in_the_pot():
    hint = hint_for(drawing_dead("bet 100"))
    assert (hint.move, hint.reason.code, hint.chance_by_betting) == (Move("fold"), "cannot_win", 0)
    values = {option.move.verb: option.stakes for option in hint.options}
    assert (values["fold"], values["call"]) == pytest.approx((-4.3, -14.3), abs=0.01)


def test_the_pot_odds_leave_out_what_a_short_stack_cannot_win():
    hands = ("7c As Qd 9c 8d", "Ks Kh Jd 9d 7h", "8s 8h Jc Td 7d")
    game = xito([999, 30, 999], "bet 100", hands=hands)
    assert hint_for(game).pot_odds == 20 / (30 + 30 + 10)


def test_the_chance_by_the_betting_falls_against_large_bets():
    hands = ("7c As Qd 9c 8d", "Ks Kh Jd 9d 7h")
    loud = hint_for(xito([2000] * 2, "bet 11, raise 30, raise 100", hands=hands))
    first = hint_for(xito([2000] * 2, "bet 11", hands=hands))
    assert loud.chance == first.chance
    assert loud.chance_by_betting < first.chance_by_betting - 0.03


@pytest.mark.parametrize("bet", [1, 20, 200])
def test_every_call_that_could_not_win_is_marked_however_small_and_however_many(bet):
    hands = ("7c As Ah 9d Tc", "8s Kh Qd 9c 7d")
    game = xito([2000] * 2, "bet 200, call, " * 3 + f"bet {bet}", hands=hands, min_bet=1)
    notes = notes_on(game, *[Move("call")] * 5)
    assert len(notes) == 5
    assert (notes[0].better, notes[0].stakes_lost) == (Move("fold"), bet / 10)
    assert notes[0].reason.code == "cannot_win"


def test_a_call_cannot_win_when_two_rivals_would_need_the_same_weak_card():
    class FewCards(Showdown):
        def __init__(self, view, unseen):
            super().__init__(view)
            self.unseen = unseen

    hands = ("7c As Kh Qd 9c", "7d Ah Kd Qc 8c", "8s 8h Jd Td 7h")
    view = xito([999] * 3, "bet 11, call, call, " * 3 + "bet 11, call", hands=hands).view(2)
    assert not FewCards(view, ["Js", "Ac"]).can_win_by_calling()
    assert FewCards(view, ["Js", "Jh"]).can_win_by_calling()


def test_a_short_all_in_that_cannot_be_beaten_leaves_the_side_pot_to_win():
    hands = ("7c As Ah Ad 9c", "7d Kh Qc 8c 9d", "8s 8h Jd Td 7h")
    game = xito(
        [21, 999, 999], "bet 11, call, call" + ", bet 11, call" * 2 + ", bet 11", hands=hands
    )
    assert game.to_act == (2,) and Showdown(game.view(2)).can_win_by_calling()
    assert notes_on(game, Move("call")) == []


def test_a_review_measures_the_very_size_that_was_played():
    # Raising into aces that can see that they win loses every chip that it puts in.
    game = drawing_dead("bet 11")
    losses = [notes_on(game, Move("raise", chips=size))[0].stakes_lost for size in (37, 83, 171)]
    assert losses == pytest.approx([4.8, 9.4, 18.2], abs=0.2)


def test_folding_the_best_hand_early_is_marked():
    game = XiTo(("7c 9s Qd 9c 8d", "As Ah Jd 9d 7h"), stake=10, stacks=[2000] * 2)
    (note,) = notes_on(game, Move("fold"))
    assert note.better.verb == "bet" and note.stakes_lost > 2
