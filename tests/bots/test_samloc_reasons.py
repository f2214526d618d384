"""Every reason of the Sâm lốc coach is true of its move, and tells it from the other."""

from collections import Counter
from itertools import permutations
from random import Random
from typing import get_args

import pytest

from chieubai import Move, SamLoc
from chieubai.bots.coaching import make_coach
from chieubai.bots.puzzles import set_out, shipped_puzzles
from chieubai.bots.puzzles.marking import mark
from chieubai.cards import DECK
from chieubai.games.samloc.coach.reasons import Code, explain
from tests.bots.claims import every_answer, worded
from tests.bots.samloc_claims import SamLocClaims
from tests.games.scenarios import samloc, samloc_move, with_suits, word_for

pytestmark = pytest.mark.slow

COACH = make_coach("samloc")
LOW = "3344556677"


def seeded_turns(games):
    """Each view with its hint. People stray, and so reach positions that the expert would not."""
    rng, strong = Random(1), [card for card in DECK if card[0] in "9TJQKA2"]
    for number in range(games):
        players, rules = rng.randint(2, 5), rng.choice([{}, {}, *SamLoc.presets(1).values()])
        rules = {
            **rules,
            "low_straights": number % 5 > 0,
            "quad_beats_pair_of_twos": number % 2 > 0,
        }
        first = rng.sample(strong if number % 3 == 0 else DECK, 10)
        rest = rng.sample([card for card in DECK if card not in first], 10 * (players - 1))
        game = SamLoc([first, *SamLoc.cut_into_hands(rest, players - 1)], rules=rules)
        while game.to_act:
            view = game.view(game.to_act[0])
            yield view, (hint := COACH.hint(view, rng))
            strays = rng.random() < (0.03 if game.in_window else 0.15)
            game.apply(view.seat, rng.choice(view.moves) if strays else hint.move)


def rare_positions():
    yield SamLoc(with_suits(("89TJQKA223", LOW, "3456789TJQ")), first=1)
    yield SamLoc(with_suits(("89TJQKA223", LOW)), rules={"sam": 1})
    yield SamLoc(with_suits(("456789KKK3", "3456789TJQ")), first=1, rules={"sam": 100})
    yield samloc(("3579JK3579", "4468TQ468T"), "3", declarer=0)
    yield samloc(("23456789TK", "JJJJ345789"), "2")
    yield samloc(("3456789TJ2", "33445566QK"), "3456789T - J Q")
    yield samloc(("3456789TJK", "335577JQKA"), "3456789T - J")
    yield samloc(("3456789TJK", "335579JQKA"), "3456789T - J A -")


def view_of(game):
    return game.view(game.to_act[0])


def test_hints_and_any_other_choice_have_true_reasons_and_every_reason_comes_up():
    """Any two moves are set against each other too, so that no retraining brings up a false one."""
    rng, told = Random(2), set()
    rare = [(view, COACH.hint(view, rng)) for view in map(view_of, rare_positions())]
    for view, hint in (*seeded_turns(20), *rare):
        told.add(SamLocClaims.check_hint(view, hint))
        assert {each.move for each in hint.options} <= set(view.moves) and len(hint.options) <= 3
        # No move is better than a block, or than winning at once.
        pairs = [
            (move, other)
            for move, other in permutations(view.moves, 2)
            if view.declarer in (None, view.seat)
            and (len(other.cards) < len(view.hand) or other.cards[0][0] == "2")
        ]
        for move, other in pairs if (view, hint) in rare else rng.sample(pairs, min(len(pairs), 2)):
            reason = explain(view, move, other, 2, hint.chance if rng.random() < 0.9 else None)
            told.add(SamLocClaims.check(view, move, 2, reason))
    assert told == set(get_args(Code)) == worded("samloc", "sentences")


def test_every_answer_to_every_puzzle_has_a_true_reason():
    told = Counter(SamLocClaims.check_verdict(*each) for each in every_answer("samloc"))
    assert not told["close"] and not told["on_average"]
    assert told["leaves"] < 0.03 * told.total()


def test_a_review_s_reason_is_against_the_move_that_was_played():
    rng, views = Random(3), [view for view, _ in seeded_turns(3)][::2]
    assert SamLocClaims.check_reviews(COACH, [(each, rng.choice(each.moves)) for each in views]) > 5


def test_the_queen_from_three_queen_two_is_not_called_low():
    game = samloc(("456789T3Q2", LOW), "456789T -")
    queen, three = (samloc_move(game, word) for word in "Q3")
    reason = explain(view_of(game), queen, three, 2, None)
    line = [word_for(Move("play", cards)) for cards in reason.line]
    assert (reason.code, line) == ("weakest_last", ["2", "3"])


@pytest.mark.parametrize(
    ("id", "played", "code"), [("f200dbd0", "3", "weakest_last"), ("5fdf8029", "22", "keeps_two")]
)
def test_a_puzzle_s_reason_is_not_true_of_the_wrong_move_too(id, played, code):
    puzzle = shipped_puzzles("samloc")[id]
    game = set_out(puzzle.record)
    _, told = mark("samloc", game.view(puzzle.seat), puzzle.solution, samloc_move(game, played))
    assert (told.reason.code, word_for(told.reason.against)) == (code, played)
