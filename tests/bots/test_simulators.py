"""The compiled simulators, move for move against the rules library."""

from random import Random

import numpy as np
import pytest

from chieubai import SamLoc, XiTo
from chieubai.games.samloc.game import DECLARE
from chieubai.games.samloc.simulator import bridge as samloc_bridge
from chieubai.games.samloc.simulator import sim as samloc
from chieubai.games.xito.hands import hand_value
from chieubai.games.xito.simulator import bridge as xito_bridge
from chieubai.games.xito.simulator import sim as xito
from chieubai.games.xito.simulator.hands import value_of
from chieubai.games.xito.strategy.reading import code_of
from tests.games.random_games import random_move, samloc_setup, xito_setup
from tests.games.xito_hands import HOUSE_RULES, hands_of

pytestmark = pytest.mark.slow


def test_samloc_has_the_same_moves_turns_and_payments():
    listed, endings = np.zeros(samloc.MOVES, np.int64), set()
    for seed in range(3000):
        rng = Random(seed)
        game = SamLoc(**samloc_setup(rng))
        if game.is_over:
            continue
        twin = samloc_bridge.game_from(game.view(0))
        twin[: game.players] = [samloc_bridge.pack(hand) for hand in game.hands]
        has_claims = rng.random() < 0.15
        while game.to_act:
            seat = rng.choice(game.to_act)
            move = random_move(game.legal_moves(seat), rng)
            if game.in_window:
                assert twin[samloc.WAITING] == sum(1 << each for each in game.to_act)
                move = rng.choice((move, move, move, DECLARE)) if has_claims else move
                samloc.answer(twin, seat, samloc_bridge.code_of(move))
            else:
                assert (twin[samloc.TURN], twin[samloc.WAITING]) == (seat, 0)
                codes = sorted(map(samloc_bridge.code_of, game.legal_moves(seat)))
                assert sorted(listed[: samloc.list_moves(twin, listed)]) == codes
                check_bridge(game, twin, seat)
                samloc.play(twin, samloc_bridge.code_of(move))
            game.apply(seat, move)
        winner = samloc.NONE if game.result.winner is None else game.result.winner
        assert (twin[samloc.TURN], twin[samloc.WINNER]) == (samloc.NONE, winner)
        assert tuple(twin[samloc.NET : samloc.NET + game.players]) == game.result.net
        endings |= {each.reason + " for" * (each.for_seat is not None) for each in game.payments}
        endings |= {f"{event.kind} {event.count}" for event in game.log}
    assert {"foul for", "chop", "frozen", "quads_left", "out_on_twos", "sam_blocked"} <= endings
    assert {"chop_doubled", "chop_stacked", "chop_returned", "chop 3", "outranked 0"} <= endings
    assert {"out_on_twos_fixed", "twos_left for", "quads_left for"} <= endings


def check_bridge(game, twin, seat):
    """A view alone rebuilds all that the network is told."""
    rebuilt = samloc_bridge.game_from(game.view(seat))
    memory = [field + s for field in (samloc.PASSED_SINGLE, samloc.PASSED_PAIR) for s in (0, 1)]
    fields = [samloc.HAND + seat, samloc.TOP, samloc.PASSED, samloc.PLAYED, samloc.CHOPS, *memory]
    if twin[samloc.CHOPS]:
        fields += [samloc.CHOP_VICTIM, samloc.CHOP_CHIPS]
    assert list(rebuilt[fields]) == list(twin[fields])


def test_a_won_sam_pays_the_same():
    hands = ["4h 5d 6c 7s 8h 9d Tc Js Qh 2s", "5c 3s 3h 4d 4c 6s 6h 7h 7d Kd"]
    for order in (["2s", hands[0][:-3]], [hands[0][:-3], "2s"]):
        game = SamLoc(hands, stake=3, stacks=[50, 40])
        game.apply(0, "declare")
        twin = samloc_bridge.game_from(game.view(0))
        for seat, move in [(0, f"play {order[0]}"), (1, "pass"), (0, f"play {order[1]}")]:
            game.apply(seat, move)
            samloc.play(twin, samloc_bridge.code_of(game.moves[-1][1]))
        assert tuple(twin[samloc.NET : samloc.NET + 2]) == game.result.net != (0, 0)


def test_xito_has_the_same_moves_turns_and_payments():
    for seed in range(3000):
        rng = Random(seed)
        setup = xito_setup(rng)
        setup["rules"].pop("choose_upcard", None)
        game = XiTo(**setup)
        twin = xito_bridge.new_game(setup["stacks"], game.rules, game.stake)
        codes = xito_bridge.card_codes(game.rules.deck, game.rules.suits)
        cards = [codes[card] for hand in game.hands for card in hand]
        twin[xito.HANDS : xito.HANDS + len(cards)] = cards
        xito.begin(twin)
        while game.to_act:
            view = game.view(game.to_act[0])
            assert (twin[xito.TURN], twin[xito.POT]) == (view.seat, view.pot)
            assert xito.to_call(twin) == view.to_call
            assert xito.raise_range(twin) == (view.moves[-1].chips, view.moves[-1].max_chips)
            assert xito.may_stay(twin) == (view.moves[1].verb in ("check", "call"))
            rebuilt = xito_bridge.game_from(view)
            assert list(rebuilt[: xito.HANDS]) == list(twin[: xito.HANDS])
            move = random_move(view.moves, rng)
            game.apply(view.seat, move)
            xito.play(twin, code_of(move))
        assert twin[xito.TURN] == xito.NONE
        assert tuple(twin[xito.NET : xito.NET + game.players]) == game.result.net


@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize("size", [2, 4, 5])
def test_xito_hands_rank_in_the_same_order(rules, size):
    codes, pairs = xito_bridge.card_codes(rules.deck, rules.suits), set()
    for cards in hands_of(size, rules):
        bits = sum(1 << codes[card] for card in cards)
        ours = value_of(bits, rules.deck, int(rules.low_straight), int(rules.ties == "suit"))
        pairs.add((ours, hand_value(cards, rules)))
    theirs = [value for _, value in sorted(pairs)]
    assert theirs == sorted(theirs)
