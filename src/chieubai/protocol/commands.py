"""What a client sends on a table's socket.

The answer to a command is an `Update` whose `ack` is the command's `id`, or a `Refused` with
that `id`. Sending any command twice does no more than sending it once.
"""

from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

CommandId = Annotated[int, Meta(ge=1, le=2**53)]
Position = Annotated[int, Meta(ge=0, le=63)]
Chips = Annotated[int, Meta(ge=1, le=10**15)]
BotLevel: TypeAlias = Literal["easy", "normal", "expert"]
RuleValue: TypeAlias = bool | int | str | None
Phrase: TypeAlias = Literal[
    "hello",
    "good_luck",
    "well_played",
    "so_close",
    "hurry",
    "one_moment",
    "thanks",
    "one_more",
    "happy_new_year",
    "laugh",
    "cry",
    "wow",
    "angry",
    "clap",
    "heart",
]
"""Each reader sees a phrase in their own language. The last six are reactions."""

MAX_CHAT_LENGTH: Final = 200


class BaseCommand(Struct, frozen=True, gc=False, tag_field="type"):
    id: CommandId


class Play(BaseCommand, frozen=True, tag="move"):
    """A move in record notation, such as `play 3s 3h`, that answers the update's `turn`."""

    turn: int
    move: Annotated[str, Meta(max_length=100)]


class Sit(BaseCommand, frozen=True, tag="sit"):
    """Buy in and sit down: at a free seat, or else at a bot's once its game is over."""

    position: Position | None = None
    chips: Chips | None = None
    auto_rebuy: bool = False


class Leave(BaseCommand, frozen=True, tag="leave"):
    """Stand up. In a game, the seat is timed out to the end and its chips go home then."""


class Rebuy(BaseCommand, frozen=True, tag="rebuy"):
    """Bring the seat's chips up to `to`, while it is in no game."""

    to: Chips


class SetAutoRebuy(BaseCommand, frozen=True, tag="auto_rebuy"):
    """Whether a short seat goes back to its buy-in by itself."""

    on: bool


class SetOwnPace(BaseCommand, frozen=True, tag="own_pace"):
    """Whether your turns have a `clock` while the table is `solo`. They have none until you ask.

    With one, send `ping` every 3 seconds on your turn: after 7 seconds of silence, a turn that runs
    out pauses the game instead. An event's table refuses this.
    """

    clock: bool = False


class SitOut(BaseCommand, frozen=True, tag="sit_out"):
    """Keep the seat, but miss the coming games."""


class Back(BaseCommand, frozen=True, tag="back"):
    """Return from being away, sitting out or leaving."""


class PlayOn(BaseCommand, frozen=True, tag="play_on"):
    """End the table's `wait`, so that the turns of those who are not back time out."""


class Ready(BaseCommand, frozen=True, tag="ready"):
    """Ask for the next deal. It starts the countdown, and ends it once everybody has asked.

    With `after`, it counts only if that is the number of the last deal, or 0 before the first.
    """

    after: int | None = None


class AddBot(BaseCommand, frozen=True, tag="add_bot"):
    """Seat a bot, or change the level of the one there from the next deal on."""

    position: Position
    level: BotLevel = "normal"


class RemoveBot(BaseCommand, frozen=True, tag="remove_bot"):
    """A bot that is in a game finishes it first."""

    position: Position


class Configure(BaseCommand, frozen=True, tag="configure"):
    """The host replaces these settings, from the next deal on. Without a `name`, that stays."""

    rules: dict[str, RuleValue]
    turn_seconds: int
    private: bool
    name: str | None = None


class RemovePlayer(BaseCommand, frozen=True, tag="remove_player"):
    """The host removes a player or a spectator for good: they cannot sit or chat here again.

    One who is in a game finishes it first.
    """

    player: int


class Say(BaseCommand, frozen=True, tag="say"):
    """A line of `text`, or a `phrase`. A random `key` keeps a repeat from being said twice."""

    key: Annotated[str, Meta(pattern=r"^[0-9a-z]{1,32}$")]
    text: str | None = None
    phrase: Phrase | None = None


class Quote(Struct, frozen=True):
    """A line of chat as it was received. Its `seal` shows that it was said so at this table."""

    at: Annotated[int, Meta(ge=0, le=2**53)]
    player: Annotated[int, Meta(ge=1, le=2**53)]
    text: str | None
    phrase: Phrase | None
    seal: Annotated[str, Meta(max_length=64)]


class Report(BaseCommand, frozen=True, tag="report"):
    """Show the operator a line of chat, with the few before it.

    A table forgets old lines, and all of them at a restart. It then takes the `quote`, alone.
    """

    line: Annotated[str, Meta(max_length=64)]
    quote: Quote | None = None


class Advise(BaseCommand, frozen=True, tag="advise"):
    """Ask the coach about your present turn, at a table with no other people. Gets `Advice`."""

    turn: int


class CommitSeed(Struct, frozen=True, tag_field="type", tag="commit_seed"):
    """The SHA-256 of a fresh seed for the deck `next_root`. It has no answer.

    Send the `seed` once the table's `line_up` lists this hash. A socket has one hash at a time,
    which goes when it closes. Null takes it back, and asks the deal not to wait for one.
    """

    root: Annotated[str, Meta(max_length=64)]
    hash: Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$", max_length=64)] | None


class Seed(Struct, frozen=True, tag_field="type", tag="seed"):
    """Randomness for the deck `next_root`. It has no answer: the next deal's promise is.

    It counts only if its hash came first, in a `commit_seed`. Any other seed is left out, and only
    tells the deal not to wait for this socket.
    """

    root: Annotated[str, Meta(max_length=64)]
    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$", max_length=32)]


class Visibility(Struct, frozen=True, tag_field="type", tag="visibility"):
    """Whether this socket's page is out of sight. It has no answer, and a new socket is in sight.

    A `solo` game pauses while every socket of its player is hidden. With `pings`, the socket
    promises a message every 3 seconds or so. When a turn runs out or a deal is due, and every
    seated player is hidden or has broken that promise for 7 seconds, they all count as offline.
    """

    is_hidden: bool
    pings: bool = False


class Sync(Struct, frozen=True, tag_field="type", tag="sync"):
    """Ask for a whole `Update`, like the first."""


class Ping(Struct, frozen=True, tag_field="type", tag="ping"):
    """Ask for a `Pong`, to learn that the connection is alive."""


SeatedCommand: TypeAlias = (
    Ready
    | Rebuy
    | SetAutoRebuy
    | SetOwnPace
    | SitOut
    | Back
    | PlayOn
    | AddBot
    | RemoveBot
    | Configure
    | RemovePlayer
)
Command: TypeAlias = Play | Sit | Leave | Say | Report | SeatedCommand
ClientMessage: TypeAlias = Command | Advise | CommitSeed | Seed | Visibility | Sync | Ping
