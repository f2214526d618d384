"""What is stored of a table. With the running game's moves, it rebuilds the table."""

from msgspec import Struct

from chieubai.records.fairness import Deck, PlayerSeed
from chieubai.records.record import Record
from chieubai.room.commands import BotLevel
from chieubai.room.updates import Participant, Presence, Settings, Total


class Person(Struct, frozen=True, gc=False):
    id: int
    name: str
    is_program: bool = False


class Seat(Struct, gc=False):
    position: int
    name: str
    player: int | None
    bot: BotLevel | None
    chips: int
    buy_in: int
    auto_rebuy: bool = False
    is_program: bool = False
    presence: Presence = "here"
    timeouts: int = 0

    def is_(self, participant: Participant) -> bool:
        return self.position == participant.position and self.player == participant.player


class Deal(Struct, frozen=True):
    """`setup` is the game's record before any move. It holds every seat's cards."""

    id: str
    number: int
    players: tuple[Participant, ...]
    setup: Record
    deck: Deck
    seeds: tuple[PlayerSeed, ...]
    first_turn: int
    turn_seconds: int


class TableState(Struct):
    """`seats` are in the order in which they were taken. The host has removed those `barred`."""

    id: str
    settings: Settings
    next_deck: Deck
    host: int | None = None
    barred: list[int] = []
    totals: list[Total] = []
    seats: list[Seat] = []
    deal: Deal | None = None
