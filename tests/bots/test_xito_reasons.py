"""Every reason of the Xì tố coach is true of its move, and tells it from the other."""

from collections import Counter
from itertools import permutations
from random import Random
from typing import get_args

import pytest

from chieubai import Move
from chieubai.bots.coaching import make_coach
from chieubai.bots.puzzles import set_out, shipped_puzzles
from chieubai.bots.puzzles.marking import mark
from chieubai.games.xito.coach.reasons import Code, Fact, explain
from tests.bots.claims import every_answer, worded
from tests.bots.wild_xito import wild_turns
from tests.bots.xito_claims import XiToClaims
from tests.games.scenarios import xito

pytestmark = pytest.mark.slow

COACH = make_coach("xito")


def choices(view):
    sized = (m.sized(size) if size else m for m in view.moves for size in (m.chips, m.max_chips))
    return list(dict.fromkeys(sized))


def test_any_move_against_any_other_has_a_true_reason_and_every_reason_comes_up():
    """With any chance, so that no retraining can bring up a false one."""
    rng, codes, facts = Random(1), set(), set()
    for _, view in wild_turns(120):
        for move, other in permutations(choices(view), 2):
            gap, chance = rng.choice((0, 0.3, 9, 9, 9)), rng.choice((0.07, 0.3, 0.77, None))
            reason = explain(view, move, other, gap, chance)
            codes.add(XiToClaims.check(view, move, gap, reason))
            facts.add(reason.fact)
    assert codes == set(get_args(Code)) == worded("xito", "sentences")
    assert facts - {None} == set(get_args(Fact)) == worded("xito", "facts")


def test_a_hint_s_moves_are_legal_and_its_reason_and_figures_speak_for_the_first():
    told, last_calls = Counter(), 0
    for turn, (_, view) in enumerate(wild_turns(24)):
        if view.phase == "choose" or turn % 3:
            continue
        hint = COACH.hint(view, Random(1))
        told[XiToClaims.check_hint(view, hint)] += 1
        assert hint.options[0].move == hint.move and hint.reason.chance in (
            None,
            hint.chance_by_betting,
        )
        for option in hint.options:
            listed = next(move for move in view.moves if move.verb == option.move.verb)
            assert listed.chips <= option.move.chips <= listed.max_chips
        if hint.ends_betting and not hint.move.chips:
            last_calls += 1
            assert (hint.move.verb == "call") == (hint.chance_by_betting > hint.pot_odds)
    assert last_calls > 3 and told["on_average"] < 0.03 * told.total(), told


def test_every_answer_to_every_puzzle_has_a_true_reason():
    told = Counter(XiToClaims.check_verdict(*each) for each in every_answer("xito"))
    assert not told["on_average"] and told["close"] < 0.03 * told.total(), told


def test_a_review_s_reason_is_against_the_move_that_was_played():
    rng, views = Random(3), [view for _, view in wild_turns(8)][::3]
    assert (
        XiToClaims.check_reviews(COACH, [(each, rng.choice(choices(each))) for each in views]) > 5
    )


def test_calling_an_all_in_is_worth_just_what_the_chance_and_the_pot_odds_say():
    game = xito([60, 2000], "bet 50", hands=("Ts Qh Jd Ac 7d", "As 8h Kd Kc 7h"))
    hint = COACH.hint(game.view(1), Random(1))
    worth = {each.move.verb: each.stakes for each in hint.options}
    assert hint.ends_betting and hint.pot_odds == 50 / 120
    assert worth == pytest.approx({"fold": -1, "call": hint.chance_by_betting * 12 - 6})


def test_a_fold_counts_the_rounds_to_come_where_this_one_s_pot_odds_would_say_call():
    game = xito([2000] * 2, "bet 20", hands=("Ts Qh Jd Ac 7d", "9s 8h Kd Kc 7h"))
    hint = COACH.hint(game.view(1), Random(1))
    assert hint.move == Move("fold") and hint.chance_by_betting > hint.pot_odds
    reason = hint.reason
    assert (reason.code, reason.chips, reason.pot) == ("bad_to_the_end", 80, 180)
    assert not hint.ends_betting


@pytest.mark.parametrize("size", [11, 80, 149])
def test_a_puzzle_shows_the_very_raise_that_was_made_with_its_own_loss(size):
    """This raise is always called and always loses, so it costs every chip."""
    puzzle = shipped_puzzles("xito")["58a87b18"]
    view = set_out(puzzle.record).view(puzzle.seat)
    place, told = mark("xito", view, puzzle.solution, played := Move("raise", chips=size))
    best, given = told.answers[0], told.answers[place]
    assert given.move == played == told.reason.against and not given.is_right
    assert best.stakes - given.stakes == pytest.approx((view.to_call + size) / 10, abs=0.06)
