"""The Sâm lốc coach's values, with and without the compiler."""

import os
import subprocess
import sys
from random import Random
from statistics import fmean, stdev

import msgspec
import pytest

from chieubai import Move, SamLoc
from chieubai.bot_kit.availability import NO_COMPILER
from chieubai.bots.coaching import make_coach
from chieubai.contract.coaching import Hint
from chieubai.games.samloc.coach.values import value_moves
from chieubai.games.samloc.sets import RANK_ORDER
from chieubai.games.samloc.simulator.bridge import guess_deals, pack
from tests.bots.claims import notes_for
from tests.games.random_games import samloc_setup
from tests.games.scenarios import samloc, samloc_move, with_suits, word_for

COACH = make_coach("samloc")
PASS = Move("pass")
LOW = "3344556677"
HINTS = """
import sys, msgspec, random
from chieubai import SamLoc
from chieubai.bots.coaching import make_coach
views = msgspec.json.decode(sys.stdin.buffer.read(), type=list[SamLoc.view_type])
hints = [make_coach("samloc").hint(view, random.Random(1)) for view in views]
sys.stdout.buffer.write(msgspec.json.encode(hints))
sys.exit("numba" in sys.modules)
"""


def view_of(game):
    return game.view(game.to_act[0])


def notes_on(game, move):
    return notes_for(COACH, [(0, view_of(game), move)], Random(1))


def test_hints_are_the_same_without_the_compiler():
    views, hints = [], []
    for seed in range(20):
        game = SamLoc(**samloc_setup(Random(seed)))
        while game.to_act:
            view = view_of(game)
            hint = COACH.hint(view, Random(1))
            if len(view.moves) > 1:
                views.append(view)
                hints.append(hint)
            game.apply(view.seat, "declare" if seed % 6 == 0 and game.in_window else hint.move)
    answer = subprocess.check_output(
        [sys.executable, "-W", "error", "-c", HINTS],
        input=msgspec.json.encode(views),
        env=os.environ | NO_COMPILER,
    )
    assert len(hints) > 100
    for plain, compiled in zip(msgspec.json.decode(answer, type=list[Hint]), hints, strict=True):
        assert (plain.move, plain.reason) == (compiled.move, compiled.reason)
        # Sums in another order may round to the next tenth.
        stakes = [each.stakes for each in compiled.options]
        assert [each.stakes for each in plain.options] == pytest.approx(stakes, abs=0.11)


def test_guesses_are_whole_deals_that_fit_the_passes():
    game = samloc(("3456789TKA", LOW, "88999TTTJJ"), "K - -", declarer=0)
    hands = guess_deals(game.view(0), 300, Random(1))
    copies = hands[..., None] >> [4 * rank for rank in range(len(RANK_ORDER))] & 15
    assert set(hands[0]) == {pack(game.view(0).hand)} and len(set(hands[1])) > 250
    assert (copies.sum(axis=2).T == (9, 10, 10)).all() and copies.sum(axis=0).max() == 4
    # A seat that lets a king by in a sâm has no ace and no 2. Unread, nine in ten would have one.
    assert copies[1:, :, -2:].any(axis=2).mean() < 0.3


def test_an_option_is_worth_the_whole_game_with_the_chops_already_paid():
    def worth(**rules):
        game = samloc(("23456789TK", "JJJJ345679"), "2 JJJJ - 34567 -", **rules)
        return COACH.hint(view_of(game), Random(1)).options[0].stakes

    assert worth(chop=30) - worth(chop=10) == pytest.approx(20, abs=2)


def test_the_standard_errors_match_the_scatter_between_measurements():
    view = view_of(samloc(("3456789JJK", LOW)))
    moves = [view.moves[0], view.moves[-1]]
    runs = [value_moves(view, moves, Random(seed), deals=20) for seed in range(25)]
    assert {(best.loss, best.loss_error) for best, _ in runs} == {(0, 0)}
    for name, error in (("stakes", "error"), ("loss", "loss_error")):
        scatter = stdev(getattr(other, name) for _, other in runs)
        assert 0.6 < fmean(getattr(other, error) for _, other in runs) / scatter < 1.6


def test_other_cards_of_the_same_ranks_are_the_same_move():
    game = samloc(("456789TKK3", LOW), "456789T -")
    view = view_of(game)
    first, second = (Move("play", (card,)) for card in view.hand if card[0] == "K")
    assert second not in view.moves
    one, other = (COACH.judge(view, move, Random(1)) for move in (first, second))
    assert (one.better, one.stakes_lost) == (other.better, other.stakes_lost)
    assert one.reason.code == other.reason.code


def test_a_sam_lead_is_measured_against_the_best_however_small_the_loss():
    # One opponent holds 10 of 42 cards, among which are four 2s and three aces.
    game = samloc(("3456789TKA", LOW), "3456789T -", declarer=0)
    no_two = 32 * 31 * 30 * 29 / (42 * 41 * 40 * 39)
    nor_an_ace = no_two * 28 * 27 * 26 / (38 * 37 * 36)
    lost = COACH.judge(view_of(game), samloc_move(game, "K"), Random(1))
    assert (word_for(lost.better), lost.reason.code) == ("A", "weakest_last")
    assert lost.stakes_lost == pytest.approx(40 * (no_two - nor_an_ace), abs=lost.margin)
    assert lost.margin < 1.5


def test_a_missed_block_costs_what_the_declarer_could_pay_and_the_sam_itself():
    hands = ("3579JK3579", "4468TQ468T")
    (note,) = notes_on(samloc(hands, "3", declarer=0, stacks=[7, 12]), PASS)
    assert (note.stakes_lost, note.margin, note.reason.code) == (7 + 12, 0, "blocks_sam")


def test_a_block_left_to_a_later_seat_costs_nothing_where_the_table_shares_it():
    hands = ("3579JK3579", "4468TQ468T", "AAKKQQJJ22")
    assert notes_on(samloc(hands, "3", declarer=0, failed_sam_pays="table"), PASS) == []
    (note,) = notes_on(samloc(hands, "3", declarer=0), PASS)
    assert note.stakes_lost == 40


def test_a_sure_sam_that_is_declined_is_marked():
    game = SamLoc(with_suits(("89TJQKA223", LOW, "3456789TJQ")), first=1)
    (note,) = notes_on(game, Move("decline"))
    assert (note.better.verb, note.reason.code) == ("declare", "sure_sam")
