"""Side pots and refunds against PokerKit, on games that both rule sets allow."""

from random import Random

from pokerkit import StandardHighHand

from chieubai import Move, XiTo
from tests.games.pokerkit_stud import start_stud

STAKE = MIN_BET = 2


def deal_cards(state, hands):
    while state.status and state.can_deal_hole():
        seat = state.hole_dealee_index
        state.deal_hole(hands[seat][len(state.hole_cards[seat])], seat)


def play_both(game, state, rng):
    """Make the same random moves in both, and say whether they allowed the same throughout."""
    deal_cards(state, game.hands)
    while game.to_act:
        # PokerKit breaks ties between up cards by seat, where Xì tố goes by suit.
        if (state.actor_index,) != game.to_act:
            return False
        seat, price = state.actor_index, max(state.bets)
        wager, luck = game.legal_moves(seat)[-1], rng.random()
        size = rng.randint(wager.chips, wager.max_chips)
        if luck < 0.4 and size and state.can_complete_bet_or_raise_to(price + size):
            game.apply(seat, Move(wager.verb, chips=size))
            state.complete_bet_or_raise_to(price + size)
        elif luck > 0.9 and price:
            game.apply(seat, "fold")
            state.fold()
        else:
            game.apply(seat, "call" if price else "check")
            state.check_or_call()
        deal_cards(state, game.hands)
    return not state.status


def test_side_pots_agree_with_pokerkit():
    compared = with_side_pots = 0
    for seed in range(500):
        rng = Random(seed)
        players = rng.randint(3, 6)
        stacks = [rng.randint(STAKE, 80) for _ in range(players)]
        rules = {"checking": True, "min_bet": MIN_BET}
        game = XiTo.deal(players, rng, stake=STAKE, stacks=stacks, rules=rules)
        # PokerKit splits a pot between hands of equal ranks.
        if len({StandardHighHand("".join(hand)).entry.index for hand in game.hands}) < players:
            continue
        state = start_stud(stacks, STAKE, MIN_BET, deals_itself=False)
        if play_both(game, state, rng):
            assert game.result.net == tuple(state.payoffs), f"seed {seed}"
            compared += 1
            with_side_pots += len({event.seat for event in game.log if event.kind == "win"}) > 1
    assert compared > 200
    assert with_side_pots > 80
