"""What a Xì tố seat may know."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chieubai.cards import Card
from chieubai.contract.game import GameEvent, View
from chieubai.games.xito.hands import HandKind
from chieubai.games.xito.pots import Pot
from chieubai.games.xito.rules import XiToRules

XiToEventKind: TypeAlias = Literal[
    "choose", "up", "check", "bet", "call", "raise", "fold", "refund", "showdown", "win"
]


class XiToEvent(GameEvent, frozen=True):
    """Something that everybody at the table sees.

    `choose` says only that the seat has picked its up card, and `up` turns a card up. `chips`
    is the size of a bet, the cost of a call, what a raise adds above the call, an uncalled bet
    that goes back (`refund`), or the size of a pot (`win`, main pot first).
    """

    kind: XiToEventKind
    chips: int = 0
    all_in: bool = False


class XiToSeat(Struct, frozen=True, gc=False):
    """`down` holds `??` unless the viewer may see it. `hand` names the cards that they can see.

    `bet` is this round's chips, and `committed` the whole game's, ante and `bet` included.
    """

    down: tuple[Card, ...]
    up: tuple[Card, ...]
    hand: HandKind | None
    stack: int
    bet: int
    committed: int
    folded: bool
    all_in: bool


class XiToView(View, frozen=True, tag="xito", omit_defaults=True, repr_omit_defaults=True):
    """`pot` counts every chip put in so far; `pots` splits those of the finished rounds.

    `price` is this round's highest bet, and `to_call` what matching it costs the viewer. After the
    game, a viewer whose down card is still secret `may_show` it, and `shown_by` lists the seats
    that have. Showing is no move and no event: only that seat's `down` and `hand` change.
    """

    rules: XiToRules
    phase: Literal["choose", "betting", "over"]
    seats: tuple[XiToSeat, ...]
    pot: int
    pots: tuple[Pot, ...]
    price: int
    to_call: int
    log: tuple[XiToEvent, ...]
    may_show: bool = False
    shown_by: tuple[int, ...] = ()
