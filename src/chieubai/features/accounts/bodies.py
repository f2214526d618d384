"""The JSON bodies of the accounts' routes."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chieubai.features.accounts.queries import OwnBot
from chieubai.features.accounts.sessions import Ending
from chieubai.store.players import Me

Zodiac: TypeAlias = Literal[
    "rat",
    "buffalo",
    "tiger",
    "cat",
    "dragon",
    "snake",
    "horse",
    "goat",
    "monkey",
    "rooster",
    "dog",
    "pig",
]


class Session(Struct, frozen=True, omit_defaults=True):
    """`me` is null until the visitor has picked a name.

    `ended_by` says why, if a way in that an owner issued has ended this browser's session.
    """

    me: Me | None
    ended_by: Ending | None = None


class NameChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """A new player in an invite-only room also gives the token from their invitation link.

    Without an `avatar`, a player keeps the one that they have. A bot is shown as a robot.
    """

    name: str
    invitation: str | None = None
    avatar: Zodiac | None = None


class InvitationToken(Struct, frozen=True, forbid_unknown_fields=True):
    token: str


class InvitationStatus(Struct, frozen=True):
    """Whether a newcomer would get in with it now. In an open room, everybody does."""

    admits: bool


class SharedInvitation(Struct, frozen=True):
    """A newcomer gives the `token` as their `invitation`. It serves all the player's links."""

    token: str
    uses_left: int
    expires_at: int


class MoveCode(Struct, frozen=True):
    """It signs one more browser in as its player, once. A newer one takes its place."""

    code: str
    expires_at: int


class TypedCode(Struct, frozen=True, forbid_unknown_fields=True):
    """Case, spaces and dashes make no difference."""

    code: str


class Mover(Struct, frozen=True):
    """Whom a move code is for. `chips` include those at tables."""

    id: int
    name: str
    avatar: str | None
    chips: int


class Credentials(Struct, frozen=True, forbid_unknown_fields=True):
    username: str
    password: str


class PasswordChange(Struct, frozen=True, forbid_unknown_fields=True):
    old: str
    new: str


class PasswordProof(Struct, frozen=True, forbid_unknown_fields=True):
    """A guest has no password to give."""

    password: str = ""


class OwnBots(Struct, frozen=True):
    bots: list[OwnBot]


class BotToken(Struct, frozen=True):
    """Send it as `Authorization: Bearer TOKEN`. It is shown only this once."""

    id: int
    token: str
