"""What is stored of a table. With the latest game's moves, it rebuilds the table.

These types are a released format, so none of them is a socket's message. A new field needs a
default that gives older tables their meaning, and a new `VERSION`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Literal, TypeAlias

import msgspec
from msgspec import UNSET, Struct, UnsetType

from chieubai.records.fairness import Deck, PlayerSeed, SeedHash
from chieubai.records.record import Record

VERSION: Final = 9
"""Version 1 has no `version` and no `format`. Version 2 has no avatars, namesakes or hashes.

Version 3 has no table names, and would not know a fifth Sâm lốc seat or every house rule.
Version 4 has no clubs and no events. In version 5 nobody plays at their own pace.
In version 6 no table waits for its people, no game is void while its table stays, and no seat is
`timed_out` or `must_leave`. Version 7 has no opener, queue, pause or change of terms.
Version 8 forgets its last finished game at the next deal.
"""
_COMPOUND: Final = (list, dict, Struct)

Level: TypeAlias = Literal["easy", "normal", "expert"]
Attendance: TypeAlias = Literal["here", "sitting_out", "away", "leaving"]


class TableSettings(Struct, frozen=True):
    game: str
    seats: int
    stake: int
    rules: Mapping[str, bool | int | str | None]
    private: bool
    turn_seconds: int
    name: str = ""
    loser_gives_way: bool = False


class DealtPlayer(Struct, frozen=True, gc=False, omit_defaults=True):
    """An event deals in a player who `is_absent`, and times out their turns.

    One who `has_shown` turned up their secret cards after the game.
    """

    position: int
    name: str
    player: int | None
    bot: Level | None
    is_program: bool
    avatar: str | None = None
    namesake: int = 1
    is_absent: bool = False
    had_stand_in: bool = False
    has_shown: bool = False


def seats_shown(players: Sequence[DealtPlayer]) -> list[int]:
    return [seat for seat, dealt in enumerate(players) if dealt.has_shown]


def with_mark(players: Sequence[DealtPlayer], seat: int, **mark: bool) -> tuple[DealtPlayer, ...]:
    return (*players[:seat], msgspec.structs.replace(players[seat], **mark), *players[seat + 1 :])


class Seat(Struct, gc=False):
    """`namesake` is the number that ends `name`, as in "Minh 2", or 1 if none was added.

    `points` is the player's score in the event, at one of its tables. `wants_clock` counts only
    while the player is alone with bots. A player `is_missed` from when the table goes on without
    them until they are back. At an event's table, `timed_out` counts the moves of this game that
    the clock has made. Somebody who is no longer in the table's club `must_leave` after it.

    `stake` is the highest that the player has accepted, and a seat that `tops_up` has asked for the
    chips that this takes. `longer_turn` is the turn of this game to which they added time.
    """

    position: int
    name: str
    player: int | None
    bot: Level | None
    chips: int
    buy_in: int
    auto_rebuy: bool = False
    is_program: bool = False
    presence: Attendance = "here"
    timeouts: int = 0
    avatar: str | None = None
    namesake: int = 1
    points: int | None = None
    wants_clock: bool = False
    is_missed: bool = False
    timed_out: int = 0
    must_leave: bool = False
    stake: int = 0
    tops_up: bool = False
    circles: tuple[str, ...] = ()
    came_in_public: bool = False
    longer_turn: int | None = None
    has_stand_in: bool = False

    @property
    def is_absent(self) -> bool:
        """Whether the clock moves for this person without waiting for them."""
        return self.bot is None and self.presence in ("away", "leaving")

    @property
    def is_played_by_bot(self) -> bool:
        return self.bot is not None or self.has_stand_in

    def set_presence(self, presence: Attendance) -> None:
        if self.presence != presence:
            self.presence, self.timeouts = presence, 0
            self.has_stand_in &= self.is_absent

    def as_dealt(self) -> DealtPlayer:
        return msgspec.convert(self, DealtPlayer, from_attributes=True)

    def is_(self, dealt: DealtPlayer) -> bool:
        return self.position == dealt.position and self.player == dealt.player


class Queued(Struct, gc=False):
    """Somebody who waits for a seat, under their own `name`. They have no chips here yet.

    The fields are a seat's. `chips` is the buy-in that they want, if it is not the usual one, and
    `position` is one that the host has given them. One who `is_gone` has been offline for a while.
    """

    player: int
    name: str
    avatar: str | None
    is_program: bool
    circles: tuple[str, ...]
    stake: int
    came_in_public: bool
    chips: int | None = None
    auto_rebuy: bool = False
    position: int | None = None
    is_gone: bool = False
    refused: Literal["not_enough_chips", "too_many_tables"] | None = None


class Deal(Struct, frozen=True):
    """`setup` is the game's record before any move. It holds every seat's cards."""

    id: str
    number: int
    players: tuple[DealtPlayer, ...]
    setup: Record
    deck: Deck
    seeds: tuple[PlayerSeed, ...]
    first_turn: int
    turn_seconds: int
    seed_hashes: tuple[SeedHash, ...] | UnsetType = UNSET


class VoidGame(Struct, frozen=True):
    """The last deal, which is no longer on show. The next one follows its `number` and its `turn`.

    It did not count, unless it `has_ended` and was cleared away for new terms.
    """

    number: int
    turn: int
    has_ended: bool = False
    winner: DealtPlayer | None = None


class Break(Struct, frozen=True):
    """The host's pause, in Unix seconds."""

    since: float
    until: float


class Coming(Struct, frozen=True):
    """The host's changes that wait for the next deal. A placing is a player and a position."""

    settings: TableSettings | None = None
    placings: tuple[tuple[int, int], ...] = ()
    is_split: bool = False


class PlayerTotal(Struct, frozen=True, gc=False):
    name: str
    player: int | None
    games: int
    wins: int
    net: int


class Match(Struct, frozen=True):
    """A table's part in an event: it is table `number` of its round, and plays so many `games`.

    `version` is the event's, as the table last heard of it.
    """

    event: str
    round: int
    rounds: int
    number: int
    games: int
    version: int
    played: int = 0
    is_paused: bool = False
    is_waiting: bool = False

    @property
    def is_over(self) -> bool:
        return self.played >= self.games


class TableState(Struct):
    """`seats` are in the order in which they were taken. The host has removed those `barred`.

    The `host` is the `opener`, or somebody who stands in for them. `paused_for` is the seconds of
    pause that this game, or this interval between games, has had. `moved` pairs those whom a split
    has sent away with their tables. `last_game` is the id of the latest that was played to its end.
    """

    id: str
    settings: TableSettings
    next_deck: Deck
    format: str = "cash"
    host: int | None = None
    barred: list[int] = []
    totals: tuple[PlayerTotal, ...] = ()
    seats: list[Seat] = []
    deal: Deal | None = None
    is_quick: bool = False
    """Quick play has sent somebody here."""
    version: int = VERSION
    club: str | None = None
    match: Match | None = None
    void: VoidGame | None = None
    opener: int | None = None
    queue: list[Queued] = []
    pause: Break | None = None
    paused_for: float = 0.0
    unhurried: int | None = None
    coming: Coming | None = None
    moved: tuple[tuple[int, str], ...] = ()
    split_from: str | None = None
    last_game: str | None = None

    @property
    def next_settings(self) -> TableSettings:
        return (self.coming and self.coming.settings) or self.settings

    @property
    def deals(self) -> int:
        """The number of the last deal, or 0."""
        last = self.deal or self.void
        return last.number if last else 0


class BuyIn(Struct, frozen=True, gc=False):
    least: int
    usual: int
    most: int


class Listing(Struct, frozen=True):
    """Stored beside the state, so that the lobby never reads a table's cards.

    `seated` is filled in at a club's table, where one who leaves the club may finish their game.
    """

    id: str
    settings: TableSettings
    buy_in: BuyIn
    people: tuple[str, ...]
    programs: tuple[int, ...]
    bots: int
    games: int
    is_attended: bool = False
    club: str | None = None
    event: str | None = None
    seated: tuple[int, ...] = ()
    has_solo_game: bool = False
    is_waiting: bool = False
    is_listed: bool = False
    is_paused: bool = False
    queue: tuple[int, ...] = ()

    @property
    def queued(self) -> int:
        return len(self.queue)


class _Versioned(Struct):
    version: int = 1


def decode_state(text: str) -> TableState:
    if (version := msgspec.json.decode(text, type=_Versioned).version) > VERSION:
        raise ValueError(f"it has version {version}, and this Chiếu Bài reads up to {VERSION}")
    state = msgspec.structs.replace(msgspec.json.decode(text, type=TableState), version=VERSION)
    if version < 8:
        state.opener = state.host
        for seat in state.seats:
            seat.stake = state.settings.stake
    return state


def to_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def copy_state(value: Any) -> Any:
    """A copy that later changes leave alone. It shares the frozen parts, so it compares quickly."""
    if isinstance(value, list):
        return [copy_state(each) if isinstance(each, _COMPOUND) else each for each in value]
    if isinstance(value, dict):
        return dict(zip(value, copy_state(list(value.values())), strict=True))
    if value.__struct_config__.frozen:
        return value
    return type(value)(*copy_state(list(msgspec.structs.astuple(value))))
