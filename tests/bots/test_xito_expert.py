"""How the Xì tố expert plays."""

from collections import Counter
from random import Random

import pytest

from chieubai import XiTo
from chieubai.bots import make_bot
from chieubai.games.xito.hands import hand_value
from chieubai.games.xito.rules import DECKS
from chieubai.games.xito.strategy.reading import down_card, move_for
from tests.bots.wild_xito import wild_turns
from tests.games.scenarios import xito

pytestmark = pytest.mark.slow

BOT = make_bot("xito", "expert")


def mix_in(view):
    moves, mix = BOT.reader.spot(view).choice
    chances = zip(moves.tolist(), mix[down_card(view)], strict=True)
    return {move_for(move, view): chance for move, chance in chances if chance}


def test_it_makes_no_dominated_move():
    met = Counter()
    for _, view in wild_turns(100):
        if view.phase == "choose":
            continue
        own, verbs = view.seats[view.seat], {move.verb for move in mix_in(view)}
        if any(move.verb == "check" for move in view.moves):
            met["free"] += 1
            assert "fold" not in verbs
        if len(own.up) < 4:
            continue
        seen = {card for seat in view.seats for card in seat.up} | set(own.down)
        value = hand_value(own.down + own.up, view.rules)
        rivals = [seat for seat in view.seats if seat is not own and not seat.folded]
        unseen = [card for card in DECKS[view.rules.deck] if card not in seen]
        beats = [[value > hand_value((c, *seat.up), view.rules) for c in unseen] for seat in rivals]
        reach = own.committed + view.to_call
        if view.price and any(
            not any(each) and seat.committed >= reach
            for seat, each in zip(rivals, beats, strict=True)
        ):
            met["cannot win"] += 1
            assert "call" not in verbs
        if all(map(all, beats)):
            met["cannot lose"] += 1
            assert "fold" not in verbs
            if view.price and len(rivals) == 1 and view.moves[-1].chips:
                met["last word"] += 1
                assert verbs == {"raise"}
    assert min(met[kind] for kind in ("free", "cannot win", "cannot lose", "last word")) >= 5


@pytest.mark.parametrize("down", ["8s", "7h", "Qs", "Kd"])
def test_a_huge_pot_does_not_tempt_it_to_call_with_a_beaten_hand(down):
    hands = ("7c As Ah 9d Tc", f"{down} Kh Qd 9c 7d")
    game = xito([2000, 2000], "bet 200, call, " * 3 + "bet 20", hands=hands)
    assert "call" not in {move.verb for move in mix_in(game.view(1))}


def test_before_the_last_card_it_does_not_call_when_no_card_can_help():
    game = xito(
        [999] * 2, "bet 200, call, " * 2 + "bet 11", hands=("7c As Ah Ad Tc", "8s Kh Qd 7d 9c")
    )
    assert [move.verb for move in mix_in(game.view(1))] == ["fold"]


def test_it_sizes_its_bets():
    rng, shares = Random(1), set()
    for _ in range(30):
        game = XiTo.deal(2, rng, stake=10, stacks=[2000, 2000], rules={"checking": True})
        while game.to_act:
            view = game.view(game.to_act[0])
            bets = [move for move, chance in mix_in(view).items() if move.chips and chance > 0.1]
            shares |= {round(move.chips / view.pot, 1) for move in bets}
            game.apply(view.seat, BOT.choose(view, rng))
    assert len(shares) >= 4


def test_it_bluffs_with_some_of_the_hands_that_cannot_win():
    def bets_with(down):
        hands = (f"{down} As Qd 9c 8d", "7d Kh Jd Td 7h")
        game = xito([999] * 2, "check, check, " * 2 + "check, check", hands=hands, checking=True)
        assert game.to_act == (0,)
        return sum(chance for move, chance in mix_in(game.view(0)).items() if move.chips)

    assert max(map(bets_with, ("7c", "Tc", "Jc", "Kc"))) > 0.02


def test_its_up_card_depends_on_both_cards_and_tells_the_others_something():
    def shows_first(cards):
        game = xito([999] * 2, hands=(f"{cards} Qd 9c 8d", "Jc Jh Jd 9d Th"), choose_upcard=True)
        return BOT.chances_to_show(game.view(0))[0]

    chances = [shows_first(f"{a}c {b}s") for a, b in ("A7", "AK", "K9", "Q7", "T8", "87")]
    assert shows_first("As Ah") == 0.5 and max(chances) - min(chances) > 0.1
    assert shows_first("7s Ac") == pytest.approx(1 - chances[0], abs=1e-6)
    game = xito(
        [999] * 2,
        "show Kh, show 7h",
        hands=("Ks Kh Qd 9c 8d", "Js 7h Jd 9d Th"),
        choose_upcard=True,
    )
    jack, eight = DECKS[32].index("Js"), DECKS[32].index("8s")
    own, as_read = (BOT.reader.spot(game.view(s)).position.ranges[0, 1] for s in (1, 0))
    assert own[jack] / own[eight] == pytest.approx(shows_first("7h Js") / shows_first("7h 8s"))
    assert as_read[jack] == as_read[eight] > as_read[DECKS[32].index("7s")]
