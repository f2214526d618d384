from random import Random

import pytest

from chieubai import Move, SamLoc, XiTo
from chieubai.bots import make_bot
from chieubai.bots.coaching import make_coach
from tests.bots.claims import notes_for
from tests.games.scenarios import drawing_dead, samloc, samloc_move, with_suits, word_for, xito


def notes_on(game, move):
    view = game.view(game.to_act[0])
    return notes_for(make_coach(game.name), [(7, view, move)], Random(1))


def test_the_chance_of_a_sam_matches_a_count():
    coach = make_coach("samloc")
    sure = coach.hint(SamLoc(with_suits(("3456789TJQ", "3344556677")), first=1).view(0), Random(1))
    assert (sure.move.verb, sure.chance) == ("declare", 1)
    # All hangs on the ace getting past one opponent, who holds 10 of 42 cards with four 2s.
    game = samloc(("3456789TA3", "6789TJQK67"), "3456789T -", declarer=0)
    no_two = 32 * 31 * 30 * 29 / (42 * 41 * 40 * 39)
    hint = coach.hint(game.view(0), Random(1))
    assert word_for(hint.move) == "A"
    assert hint.chance == pytest.approx(no_two, abs=0.04)


def test_the_chance_to_win_stands_beside_the_pot_odds():
    # Two pairs showing lose only if the opponent's down card is one of two kings, of 23 unseen.
    hands = ("7c Ks Kh 9d 8c", "7d As Ah Td Tc")
    game = xito(
        [500, 500], "bet 11, call, bet 11, call, bet 11, call, bet 20, raise 40", hands=hands
    )
    hint = make_coach("xito").hint(game.view(1), Random(1))
    assert hint.chance == pytest.approx(21 / 23, abs=0.01)
    assert hint.pot_odds == 40 / (86 + 120)


def test_leaving_only_a_two_is_marked_with_the_better_move():
    game = samloc(("3456789T42", "3344556677"), "3456789T -")
    (note,) = notes_on(game, samloc_move(game, "4"))
    assert (note.step, word_for(note.better), word_for(note.played)) == (7, "2", "4")
    assert note.stakes_lost > 10 > note.margin
    assert notes_on(game, samloc_move(game, "2")) == []


def test_a_hopeless_sam_and_a_missed_block_are_marked():
    game = SamLoc(with_suits(("3579JK3579", "4468TQ468T")))
    (note,) = notes_on(game, Move("declare"))
    assert note.better == Move("decline")
    (note,) = notes_on(samloc(("3579JK3579", "4468TQ468T"), "3", declarer=0), Move("pass"))
    assert note.stakes_lost == 40


def test_a_call_that_cannot_win_costs_its_price():
    game = drawing_dead("bet 100")
    (note,) = notes_on(game, Move("call"))
    assert (note.better, note.stakes_lost, note.margin) == (Move("fold"), 10, 0)


@pytest.mark.parametrize(("deck", "unseen"), [(28, 19), (32, 23), (52, 43)])
def test_the_chance_to_win_counts_the_table_s_own_deck(deck, unseen):
    hands = ("Jc Ks Kh 9d 8c", "Qd As Ah Td Tc")
    moves = "bet 11, call, bet 11, call, bet 11, call, bet 20, raise 40"
    game = xito([500, 500], moves, hands=hands, deck=deck)
    hint = make_coach("xito").hint(game.view(1), Random(1))
    assert hint.chance == pytest.approx(1 - 2 / unseen, abs=0.008)


@pytest.mark.parametrize(
    ("kind", "players", "rules"),
    [
        (SamLoc, 2, {}),
        (SamLoc, 5, SamLoc.presets(10)["village"]),
        (XiTo, 2, {}),
        (XiTo, 5, {**XiTo.presets(10)["southern"], "deck": 28}),
        (XiTo, 3, {"deck": 52}),
    ],
)
def test_it_keeps_quiet_about_good_play_however_it_turns_out(kind, players, rules):
    bot, rng, decisions = make_bot(kind.name, "expert"), Random(3), []
    for _ in range(6):
        game = kind.deal(players, rng, stake=10, stacks=[2000] * players, rules=rules)
        while game.to_act:
            view = game.view(game.to_act[0])
            decisions.append((len(decisions), view, bot.choose(view, rng)))
            game.apply(view.seat, decisions[-1][2])
    assert notes_for(make_coach(kind.name), decisions, rng) == []
