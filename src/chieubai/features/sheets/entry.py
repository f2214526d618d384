"""What is written down about one game, and what it costs."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from chieubai.games.payments import Purse, Result
from chieubai.games.samloc.rules import SamLocRules
from chieubai.games.samloc.settlement import Ending, EndingKind, Leftover, pay_chop, settle

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5
"""One more than online: a deck has five hands of ten."""

ClientId = Annotated[str, Meta(min_length=1, max_length=40, pattern=r"^[A-Za-z0-9_-]+$")]


class Chop(Struct, frozen=True, forbid_unknown_fields=True):
    """The seat `chopper` beat a set of the seat `victim` with four of a kind."""

    chopper: int
    victim: int


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """One game. A seat is an index into `players`, which need not be in playing order.

    `seat` went out, declared, or held the instant win. `leftovers` has an item for every seat
    when `kind` is "out" or "out_on_twos", and is otherwise empty. `blocker` beat the declarer,
    and `offender` made a báo 1 foul.
    """

    players: tuple[ClientId, ...]
    kind: EndingKind
    seat: int
    leftovers: tuple[Leftover, ...] = ()
    chops: tuple[Chop, ...] = ()
    blocker: int | None = None
    offender: int | None = None


def settle_entry(entry: Entry, stake: int, rules: SamLocRules) -> Result:
    """As online, except that points never run short."""
    purse = Purse(len(entry.players), None)
    for chop in entry.chops:
        pay_chop(purse, chop.victim, chop.chopper, stake, rules)
    ending = Ending(entry.kind, entry.seat, entry.leftovers, entry.blocker, entry.offender)
    return settle(purse, ending, stake, rules)
