"""What must hold in every game, under any house rules."""

import pickle
import re
from itertools import combinations
from random import Random

import msgspec
import pytest

from chieubai import IllegalMoveError, Move, SamLoc, XiTo
from tests.games.random_games import SETUPS, turns, twin_of
from tests.games.scenarios import everything

both_games = pytest.mark.parametrize("kind", [SamLoc, XiTo])


def games(kind, count):
    for seed in range(count):
        rng = Random(seed)
        setup = SETUPS[kind](rng)
        yield kind(**setup), setup, rng


def accepted(game, seat, candidates):
    """The candidates that the game takes. The others must change nothing."""
    saved, taken = pickle.dumps(game), []
    before, trial = everything(game), pickle.loads(saved)
    for move in candidates:
        try:
            trial.apply(seat, move)
        except IllegalMoveError:
            continue
        taken.append(move)
        # The refusals since the last copy have left no trace on what the move did.
        clean = pickle.loads(saved)
        clean.apply(seat, move)
        assert trial.view(seat) == clean.view(seat)
        trial = pickle.loads(saved)
    assert everything(trial) == before
    return taken


@both_games
def test_games_end_and_chips_are_conserved(kind):
    for game, setup, rng in games(kind, 1500):
        for _ in turns(game, rng):
            assert len(game.moves) < 1000
        result, net = game.result, [0] * game.players
        assert sum(result.net) + result.fee == 0
        assert result.fee == sum(each.chips for each in result.payments if each.payee is None)
        for payment in result.payments:
            assert 0 <= payment.chips <= payment.owed
            net[payment.payer] -= payment.chips
            if payment.payee is not None:
                net[payment.payee] += payment.chips
            if setup["stacks"]:
                assert setup["stacks"][payment.payer] + net[payment.payer] >= 0
        assert tuple(net) == result.net


def test_xito_stacks_and_pot_always_add_up():
    for game, setup, rng in games(XiTo, 400):
        for _ in turns(game, rng):
            view = game.view(None)
            assert [seat.stack + seat.committed for seat in view.seats] == setup["stacks"]
            assert min(seat.stack for seat in view.seats) >= 0
            bets = sum(seat.bet for seat in view.seats)
            assert sum(pot.chips for pot in view.pots) + bets == view.pot
        seats = game.view(None).seats
        for seat, net in zip(seats, game.result.net, strict=True):
            most = sum(min(seat.committed, other.committed) for other in seats) - seat.committed
            assert -seat.committed <= net <= (-seat.committed if seat.folded else most)


def test_samloc_lists_exactly_the_accepted_moves_up_to_suits():
    def without_suits(move):
        return move.verb, sorted(card[0] for card in move.cards)

    for game, _, rng in games(SamLoc, 40):
        for seat in turns(game, rng):
            hand, listed = game.view(seat).hand, game.legal_moves(seat)
            if len(hand) > 7 and rng.random() < 0.7:
                continue
            plays = [Move("play", c) for n in range(len(hand) + 1) for c in combinations(hand, n)]
            taken = accepted(game, seat, [*plays, *map(Move, ("declare", "decline", "pass"))])
            distinct = {repr(without_suits(move)) for move in taken}
            assert sorted(distinct) == sorted(repr(without_suits(move)) for move in listed)
            assert accepted(game, seat, listed) == list(listed)


def test_xito_lists_exactly_the_accepted_moves_and_sizes():
    for game, _, rng in games(XiTo, 80):
        for seat in turns(game, rng):
            listed = game.legal_moves(seat)
            least, most = listed[-1].chips, listed[-1].max_chips
            sizes = {-1, 0, 1, least - 1, least, rng.randint(least, most), most, most + 1}
            sizes |= {game.rules.min_bet, game.rules.limit, game.view(seat).seats[seat].stack}
            candidates = [Move(verb, chips=size) for verb in ("bet", "raise") for size in sizes]
            candidates += map(Move, ("fold", "call", "check"))
            candidates += [Move("show", (card,)) for card in game.hands[seat]]
            assert set(accepted(game, seat, candidates)) == {
                move
                for move in candidates
                for each in listed
                if (move.verb, move.cards) == (each.verb, each.cards)
                and each.chips <= move.chips <= each.max_chips
            }


@both_games
def test_only_seats_to_act_have_moves_and_a_time_out_is_one_of_them(kind):
    for game, _, rng in games(kind, 60):
        for seat in turns(game, rng):
            move = game.timeout_move(seat)
            pickle.loads(pickle.dumps(game)).apply(seat, move)
            for other in set(range(game.players)) - set(game.to_act):
                assert game.legal_moves(other) == ()
                with pytest.raises(IllegalMoveError):
                    game.apply(other, move)


@both_games
def test_time_outs_alone_finish_a_game(kind):
    for game, _, _ in games(kind, 100):
        while game.to_act:
            game.apply(game.to_act[0], game.timeout_move(game.to_act[0]))
            assert len(game.moves) < 50 * game.players
        assert game.is_over


@both_games
def test_a_view_holds_only_cards_that_the_seat_has_seen(kind):
    def check(game):
        for seat in (None, *range(game.players)):
            text = msgspec.json.encode(game.view(seat)).decode()
            assert set(re.findall(r'"([2-9TJQKA][cdhs])"', text)) == game.seen_by(seat)

    for game, _, rng in games(kind, 60):
        for _ in turns(game, rng):
            check(game)
            assert [game.show(seat) for seat in range(game.players)] == [()] * game.players
        check(game)
        for seat in rng.sample(range(game.players), game.players):
            public, own, ending = game.seen_by(None), game.seen_by(seat), (game.log, game.result)
            assert set(game.show(seat)) == own - public and game.seen_by(None) == own
            assert game.show(seat) == () and (game.log, game.result) == ending
            check(game)


@both_games
def test_a_view_is_unchanged_when_the_cards_hidden_from_it_are_swapped(kind):
    compared = 0
    for game, setup, rng in games(kind, 120):
        for _ in turns(game, rng):
            if rng.random() < 0.3:
                compared += compare_with_twin(game, setup, rng)
        compared += compare_with_twin(game, setup, rng)
    assert compared > 400


def compare_with_twin(game, setup, rng):
    viewer = rng.choice((None, *range(game.players)))
    twin = twin_of(game, setup, viewer, rng)
    if twin is None:
        return 0
    assert twin.view(viewer) == game.view(viewer)
    return 1


@both_games
def test_a_game_replays_from_its_notation_and_can_be_told(kind):
    names = list("ABCDEF")
    for game, setup, rng in games(kind, 200):
        list(turns(game, rng))
        again = kind(**setup)
        events = list(again.log)
        for seat, move in game.moves:
            events += again.apply(seat, str(move))
        assert (again.result, tuple(events)) == (game.result, game.log)
        assert all(names[event.seat] in game.tell(event, names) for event in events)
        assert all(game.tell_reason(payment, names) for payment in game.payments)
