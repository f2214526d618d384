"""The JSON bodies of the events' routes."""

from typing import Annotated

from msgspec import Meta, Struct

from chieubai.features.events.access import Authority
from chieubai.features.events.event import EventState
from chieubai.features.events.scoring import PlayedGame
from chieubai.protocol.commands import RuleValue
from chieubai.store.members import ClubRef
from chieubai.table.standings import EntryStatus, Mark


class EventRef(Struct, frozen=True):
    id: str


class EventTerms(Struct, frozen=True):
    """The settings, as in `NewEvent`. `rules` are those that differ from standard."""

    name: str
    game: str
    rounds: int
    games_per_round: int
    seats: int
    stake: int
    rules: dict[str, RuleValue]
    turn_seconds: int
    break_seconds: int
    starts_at: int | None
    final_table: bool
    is_match: bool


class Entrant(Struct, frozen=True, gc=False):
    """The name of a deleted player is empty."""

    player: int
    name: str


class EventStanding(Struct, frozen=True, gc=False):
    """`points` include the `start_points` of one who `is_late`, and did not sit in round 1.

    `place` is null for those who have taken part in no game, or are out of the room or the club.
    A `mark` says why somebody ranks below the unmarked, and is not on the podium. `best_round` is
    null before any game.
    """

    player: int
    name: str
    place: int | None
    points: int
    games: int
    wins: int
    best_round: int | None
    start_points: int
    status: EntryStatus
    avatar: str | None
    is_program: bool
    mark: Mark | None
    is_late: bool


class RoundSeat(Struct, frozen=True, gc=False):
    """`points` and `wins` are those of this round."""

    player: int
    name: str
    points: int
    wins: int


class RoundTable(Struct, frozen=True):
    """`code` is null once its games are played. `seats` come best first; a lone one plays a bot."""

    number: int
    code: str | None
    played: int
    seats: list[RoundSeat]


class EventRound(Struct, frozen=True):
    round: int
    tables: list[RoundTable]


class TableGames(Struct, frozen=True):
    games: list[PlayedGame]


class OtherEvent(Struct, frozen=True):
    id: str
    name: str


class Rematch(Struct, frozen=True):
    """`players` have entered it."""

    id: str
    state: EventState
    players: list[Entrant]


class OwnEntry(Struct, frozen=True):
    """`table` is where the asker sits or sat in this round, and null for a late entrant.

    They are not seated here for as long as they are `busy_in` another event.
    """

    status: EntryStatus
    is_ready: bool
    standing: EventStanding | None
    table: RoundTable | None
    busy_in: OtherEvent | None


class EventWait(Struct, frozen=True):
    """Everybody had gone, or the room was off, so no table plays.

    It goes on when `count` more players are back, of whom `names` has the first few. Once somebody
    is back, it goes on in `seconds_left` at the latest. An organiser can resume it at once.
    """

    count: int
    names: list[str]
    seconds_left: float | None


class EventView(Struct, frozen=True):
    """`round` is 0 before the start. `my_table` is where the asker has games to play now.

    `standings` come best first, and before the start in the order of entry. They and this round's
    `tables` are cut to the `top` asked for; `players` and `tables_in_play` count them all.
    `placed` counts those who have a place. `games_left` is the most that any table has to play.
    `seconds_left` runs to a timed start or to the end of a break, which comes sooner once nobody
    is `awaited`.

    `maker` is the first organiser and `deputy` the second, while `organisers` are those who are
    still there to run it. Only an asker with `authority` is told who is `removed`. They and the
    players are told who is `busy` in another event, and cannot be seated. A round that `is_held`
    waits for those.
    """

    id: str
    state: EventState
    round: int
    my_table: str | None
    standings: list[EventStanding]
    players: int
    settings: EventTerms
    club: ClubRef | None
    organisers: list[Entrant]
    me: OwnEntry | None
    tables: list[RoundTable]
    tables_in_play: int
    games_left: int
    is_break: bool
    is_paused: bool
    is_ending: bool
    takes_entries: bool
    seconds_left: float | None
    awaited: int
    removed: list[Entrant]
    created_at: int
    ended_at: int | None
    wait: EventWait | None
    placed: int
    maker: int
    deputy: int | None
    authority: Authority | None
    busy: list[Entrant]
    is_held: bool
    rematch: Rematch | None


class EventSummary(Struct, frozen=True):
    """`status`, `place` and `my_table` are the asker's. There is a `place` once it is over,
    and then `players` counts those who got one.
    """

    id: str
    state: EventState
    round: int
    settings: EventTerms
    club: str | None
    players: int
    is_organiser: bool
    status: EntryStatus | None
    place: int | None
    my_table: str | None
    created_at: int
    ended_at: int | None


class EventList(Struct, frozen=True):
    """Those that have not ended come first, and then the newest."""

    events: list[EventSummary]


class EventPlace(Struct, frozen=True):
    """`players` counts those who got a place. One with a `mark` is no medal."""

    event: str
    name: str
    game: str
    is_match: bool
    place: int
    players: int
    ended_at: int
    mark: Mark | None


class EventPlaces(Struct, frozen=True):
    """The latest first."""

    places: list[EventPlace]


class BreakEnd(Struct, frozen=True, forbid_unknown_fields=True):
    """Naming the round keeps a late second tap from ending the next break too."""

    after_round: int


class Deputy(Struct, frozen=True, forbid_unknown_fields=True):
    """Somebody who has entered, or null for no second organiser. They may withdraw afterwards."""

    player: Annotated[int, Meta(ge=1, lt=10**15)] | None


class OwnRound(Struct, frozen=True):
    round: int
    table: int
    points: int
    games: int
    wins: int


class ExportedEvent(Struct, frozen=True):
    """An event that the player organised or entered, with their seat in each round."""

    event: EventSummary
    rounds: list[OwnRound]
