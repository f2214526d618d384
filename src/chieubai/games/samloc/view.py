"""What a Sâm lốc seat may know."""

from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from chieubai.cards import HIDDEN, Card
from chieubai.contract.game import GameEvent, View
from chieubai.contract.moves import Move
from chieubai.games.samloc.rules import SamLocRules
from chieubai.games.samloc.sets import SetKind
from chieubai.games.samloc.settlement import Ending

SamLocEventKind: TypeAlias = Literal[
    "answer",
    "declare",
    "decline",
    "outranked",
    "lead",
    "beat",
    "pass",
    "chop",
    "chop_return",
    "one_left",
    "end",
]


class SamLocEvent(GameEvent, frozen=True):
    """Something that everybody at the table sees.

    A `lead` opens a round and a `beat` follows. In a `chop`, `victim` pays `chips` to `seat`, and
    where chặt stack, `count` is its place in the chain. In a `chop_return`, `seat` gives `chips`
    back to its `victim`. `one_left` is the báo 1 announcement. `end` names the seat of the game's
    `Ending`.

    Where the sâm goes by order, `answer` says only that the seat has answered. Then all answers
    turn up, and those who declared without getting the sâm are `outranked`.
    """

    kind: SamLocEventKind
    victim: int | None = None
    chips: int = 0
    count: int = 0


class Played(Struct, frozen=True, gc=False):
    seat: int
    kind: SetKind
    cards: tuple[Card, ...]


class Caution(Struct, frozen=True, gc=False):
    """A legal move that deserves a warning. It holds for any cards of the same ranks."""

    move: Move
    reason: Literal["breach", "leaves_only_twos", "out_on_twos"]


class SamLocView(View, frozen=True, tag="samloc"):
    """`last_played` stays until the next lead; `is_lead` says that it need not be beaten.

    `passed` holds the seats that passed on this round, or on the one just ended. `announced`
    holds those with one card left under báo 1. `shown` has every hand once the game is over.
    `has_declared` is the viewer's own answer, which the others may not know yet.
    """

    rules: SamLocRules
    phase: Literal["window", "play", "over"]
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    stacks: tuple[int, ...] | None
    first: int
    declarer: int | None
    last_played: Played | None
    is_lead: bool
    passed: tuple[int, ...]
    announced: tuple[int, ...]
    cautions: tuple[Caution, ...]
    log: tuple[SamLocEvent, ...]
    shown: tuple[tuple[Card, ...], ...] | None
    ending: Ending | None
    has_declared: bool = False

    def face_down(self) -> Self:
        if self.shown is None:
            return self
        hands = enumerate(self.shown)
        shown = (cards if seat == self.seat else (HIDDEN,) * len(cards) for seat, cards in hands)
        return replace(self, shown=tuple(shown))
