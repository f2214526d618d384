"""The messages of the room's socket, which says what has changed."""

from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from chieubai.protocol.commands import Ping
from chieubai.protocol.messages import Closed, Paused, Refused
from chieubai.protocol.refusals import RefusalCode

MAX_TOPICS: Final = 32


class Follow(Struct, frozen=True, tag_field="type", tag="follow"):
    """Names every topic that the socket follows from now on."""

    topics: Annotated[list[Annotated[str, Meta(max_length=64)]], Meta(max_length=MAX_TOPICS)]


class Changed(Struct, frozen=True, tag_field="type", tag="changed"):
    """The topic should be read again. This is also the answer to following it."""

    topic: str


class Seated(Struct, frozen=True, tag_field="type", tag="seated"):
    """Comes in place of a `Changed` for `me/events`, so that a crowd need not ask where to go."""

    event: str
    round: int
    table: str


class Denied(Struct, frozen=True, tag_field="type", tag="denied"):
    """The socket may not read the topic, and does not follow it."""

    topic: str
    code: RefusalCode


class RoomPong(Struct, frozen=True, tag_field="type", tag="pong"):
    """The answer to a `Ping`."""


RoomCommand: TypeAlias = Follow | Ping
RoomMessage: TypeAlias = Changed | Seated | Denied | RoomPong | Refused | Paused | Closed
