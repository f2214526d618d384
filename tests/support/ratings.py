"""Finished games and their players, made without a table."""

import secrets
from random import Random

from chieubai.features.accounts.queries import register
from chieubai.games import find_game
from chieubai.records.fairness import Deck
from chieubai.records.record import Record
from chieubai.records.replaying import replay
from chieubai.store.players import create_guest
from chieubai.table.state import Deal, DealtPlayer
from chieubai.table.table import FinishedGame


def sign_up(db, count, *, as_guests=False):
    people = [create_guest(db, "An")[0].id for _ in range(count)]
    if not as_guests:
        for player in people:
            register(db, player, f"player{player}", "hash")
    return people


def finished(record, people, *, is_program=False, **more):
    """With `is_program`, the last seat is somebody's own bot."""
    dealt = tuple(
        DealtPlayer(seat, "", player, None, is_program and player == people[-1])
        for seat, player in enumerate(people)
    )
    deck = Deck.shuffled(find_game(record.game).deck, Random(0))
    deal = Deal(secrets.token_hex(8), 1, dealt, record, deck, (), 1, 30)
    return FinishedGame("TABLE", deal, record, replay(record).result, **more)


def folded(winner, loser, stakes=1, *, stake=10, rules=None, **more):
    """A game of Xì tố that the loser gives up after putting in so many stakes."""
    called = [f"0 bet {(stakes - 1) * stake}", "1 call"] if stakes > 1 else []
    record = Record(
        game="xito",
        stake=stake,
        rules=rules or {},
        hands=["As Ah Ad 9c 7c", "Ks Kh Qd 8c 7d"],
        stacks=[1000 * stake] * 2,
        moves=[*called, f"0 bet {2 * stake}", "1 fold"],
    )
    return finished(record, [winner, loser], **more)
