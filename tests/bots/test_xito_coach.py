"""The Xì tố coach: each fact that it states, its chances, and its reviews."""

import re
from itertools import combinations, product
from random import Random

import pytest

from chieubai import Move, XiTo
from chieubai.bots.coaching import make_coach, review
from chieubai.games.xito.bots.baselines import cheapest_stay
from chieubai.games.xito.coach import reasons
from chieubai.games.xito.coach.chances import Showdown
from chieubai.games.xito.hands import RANK, hand_kind, hand_value
from chieubai.games.xito.rules import DECKS
from tests.bots.wild_xito import wild_turns
from tests.games.scenarios import drawing_dead, xito

COACH = make_coach("xito")
ASSUMED = (0.07, 0.77)


def hint_for(game):
    return COACH.hint(game.view(game.to_act[0]), Random(1))


def notes_on(game, *moves):
    view = game.view(game.to_act[0])
    return review(COACH, [(step, view, move) for step, move in enumerate(moves)], Random(1))


def is_true(reason, move, chance, game, view):
    """Worked out afresh from the view, and where it can be, from the real hidden cards too."""

    def value(*cards):
        return hand_value(cards, view.rules)

    own = view.seats[view.seat]
    rivals = {n: s for n, s in enumerate(view.seats) if n != view.seat and not s.folded}
    cards, to_come = (*own.down, *own.up), 4 - len(own.up)
    seen = {card for seat in view.seats for card in seat.up} | set(own.down)
    unseen = [card for card in DECKS[view.rules.deck] if card not in seen]
    threats = {c for c, s in product(unseen, rivals.values()) if value(c, *s.up) > value(*cards)}
    best_up = max(value(*seat.up) for seat in rivals.values())
    stay, cost = cheapest_stay(view)
    beyond_reach = sum(max(seat.committed - own.committed - cost, 0) for seat in view.seats)
    covers = chance * (view.pot + cost - beyond_reach) >= cost
    spare = [s.stack + s.committed - own.committed - cost for s in rivals.values()]
    can_bet_on = own.stack > cost and max(spare) > 0
    real = {n: game.view(n).seats[n].down + seat.up for n, seat in rivals.items()}
    is_ahead = all(value(*hand) < value(*cards) for hand in real.values())

    def cannot_win():
        best = max(value(*cards, *drawn) for drawn in combinations(unseen, to_come))
        return any(
            all(value(*seat.up, *drawn) > best for drawn in combinations(unseen, to_come + 1))
            for seat in rivals.values()
        )

    facts = {
        "cannot_win": cannot_win,
        "cannot_lose": lambda: not threats and is_ahead and not to_come,
        "surely_ahead": lambda: not threats and is_ahead and to_come,
        "few_threats": lambda: (
            len(threats) == reason.count
            and sorted({RANK[c] for c in threats}) == sorted(RANK[c] for c in reason.cards)
        ),
        "outshown": lambda: value(*rivals[reason.seat].up) > value(*cards) and not is_ahead,
        "hidden_strength": lambda: (
            reason.cards == own.down and own.hand != hand_kind(own.up, view.rules)
        ),
        "outs": lambda: (
            to_come
            and best_up > value(*cards)
            and reason.count == sum(value(card, *cards) > best_up for card in unseen) > 0
        ),
        "favourite": lambda: chance > 0.5,
        "best_showing": lambda: chance <= 0.5 and value(*own.up) > best_up and move.chips,
        "bluff": lambda: chance <= 0.5 and move.chips,
        "free": lambda: move == stay and not cost,
        "cheapest": lambda: not view.rules.checking and move.chips == view.moves[-1].chips,
        "good_price": lambda: covers and move.verb == "call",
        "bad_price": lambda: not covers and move.verb == "fold",
        "more_to_pay": lambda: covers and can_bet_on and reason.count == to_come > 0,
        "ends_betting": lambda: not can_bet_on and reason.count == to_come > 0,
        "may_improve": lambda: not covers and reason.count == to_come > 0,
        "close": lambda: not to_come and (chance in ASSUMED or 0 < len(threats) < len(unseen)),
    }
    return facts[reason.code]()


def test_every_reason_is_true_of_the_position():
    """For every kind of move and any chance, so that no retraining can bring up an untried one."""
    told = set()
    for game, view in wild_turns(150):
        if view.phase == "choose":
            for move in view.moves:
                reason = reasons.reason_to_show(view, move)
                (kept,) = set(view.seats[view.seat].down) - set(move.cards)
                lead = RANK[kept] - RANK[move.cards[0]]
                assert reason.code == (
                    "hide_higher" if lead > 0 else "show_higher" if lead else "either"
                )
                assert reason.cards in ((), (kept, *move.cards))
                told.add(reason.code)
            continue
        moves = {
            cheapest_stay(view)[0],
            *(m.sized(m.max_chips) if m.chips else m for m in view.moves),
        }
        showdown = Showdown(view)
        for move, chance in product(moves, ASSUMED):
            reason = reasons.reason_for(move, showdown, chance)
            assert is_true(reason, move, chance, game, view), (reason, move, view)
            told.add(reason.code)
    assert told == set(re.findall(r"`(\w+)`", "".join(re.findall(r"\n\| `[^|]+", reasons.__doc__))))


def test_a_hint_s_moves_are_legal_and_in_order_and_its_reason_is_true():
    for turn, (game, view) in enumerate(wild_turns(14)):
        if view.phase == "choose" or turn % 4:
            continue
        hint = hint_for(game)
        assert is_true(hint.reason, hint.move, hint.chance_by_betting, game, view)
        stakes = [option.stakes for option in hint.options]
        assert hint.options[0].move == hint.move and len(stakes) > 1
        assert stakes == sorted(stakes, reverse=True)
        for option in hint.options:
            listed = next(move for move in view.moves if move.verb == option.move.verb)
            assert listed.chips <= option.move.chips <= listed.max_chips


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
