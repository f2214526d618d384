"""The JSON bodies of the accounts' routes."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from chieubai.features.accounts.faces import KnownFace
from chieubai.features.accounts.knocks import MAX_KNOCKS, Knock, OwnKnock, Risk
from chieubai.features.accounts.queries import OwnBot
from chieubai.features.accounts.sessions import Ending
from chieubai.features.accounts.visits import TableOffer, Visit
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

    Without an `avatar`, a player keeps the one that they have. A bot is shown as a robot. With
    `unless_known`, no new player is made if somebody has the name, however it is typed. A `visit`
    is the one that the invitation was checked with.
    """

    name: str
    invitation: str | None = None
    avatar: Zodiac | None = None
    unless_known: bool = False
    visit: Visit | None = None


class InvitationToken(Struct, frozen=True, forbid_unknown_fields=True):
    """With a `visit`, that table hears that somebody is coming, and hurries no first deal."""

    token: str
    visit: Visit | None = None


class InvitationStatus(Struct, frozen=True, omit_defaults=True):
    """Whether a newcomer would get in with it now. In an open room, everybody does.

    If so, `table` has the terms of the visit's table, unless a newcomer cannot play there.
    """

    admits: bool
    table: TableOffer | None = None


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


class FaceSearch(Struct, frozen=True, forbid_unknown_fields=True):
    """With a `name`, only those who are called that, however it is typed."""

    invitation: str
    name: Annotated[str, Meta(max_length=200)] | None = None


class Faces(Struct, frozen=True):
    faces: list[KnownFace]


class NewKnock(Struct, frozen=True, forbid_unknown_fields=True):
    invitation: str
    player: Annotated[int, Meta(ge=0, lt=10**15)]


class Door(Struct, frozen=True):
    """This browser's knock, if it has one."""

    knock: OwnKnock | None


_KnockId: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    is_visible: bool


class Approval(Struct, frozen=True, forbid_unknown_fields=True):
    """Each knock, with the risks that the owner was shown for it."""

    shown: Annotated[dict[_KnockId, list[Risk]], Meta(max_length=MAX_KNOCKS)]


class Refusal(Struct, frozen=True, forbid_unknown_fields=True):
    ids: Annotated[list[_KnockId], Meta(max_length=MAX_KNOCKS)]


class Knocks(Struct, frozen=True):
    waiting: list[Knock]
    approved: list[str] = []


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
