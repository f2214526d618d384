"""What a client sends on a table's socket.

The answer to a command is an `Update` whose `ack` is the command's `id`, or a `Refused` with
that `id`. Sending any command twice does no more than sending it once.
"""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

CommandId = Annotated[int, Meta(ge=1, le=2**53)]
Position = Annotated[int, Meta(ge=0, le=63)]
Chips = Annotated[int, Meta(ge=1, le=10**15)]
BotLevel: TypeAlias = Literal["normal"]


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


class SitOut(BaseCommand, frozen=True, tag="sit_out"):
    """Keep the seat, but miss the coming games."""


class Back(BaseCommand, frozen=True, tag="back"):
    """Return from being away, sitting out or leaving."""


class Ready(BaseCommand, frozen=True, tag="ready"):
    """Ask for the next deal. It starts the countdown, and ends it once everybody has asked."""


class AddBot(BaseCommand, frozen=True, tag="add_bot"):
    position: Position
    level: BotLevel = "normal"


class RemoveBot(BaseCommand, frozen=True, tag="remove_bot"):
    """A bot that is in a game finishes it first."""

    position: Position


class Sync(Struct, frozen=True, tag_field="type", tag="sync"):
    """Ask for an `Update` with `table` in it."""


class Ping(Struct, frozen=True, tag_field="type", tag="ping"):
    """Ask for a `Pong`, to learn that the connection is alive."""


Command: TypeAlias = (
    Play | Sit | Leave | Rebuy | SetAutoRebuy | SitOut | Back | Ready | AddBot | RemoveBot
)
ClientMessage: TypeAlias = Command | Sync | Ping
