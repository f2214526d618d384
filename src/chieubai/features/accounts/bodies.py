"""The JSON bodies of the accounts' routes."""

from msgspec import Struct

from chieubai.features.accounts.queries import OwnBot
from chieubai.protocol.messages import TableSummary


class Me(Struct, frozen=True):
    """`chips` are in the wallet, and `chips_at_tables` at the `tables` where the player sits."""

    id: int
    name: str
    username: str | None
    chips: int
    chips_at_tables: int
    can_top_up: bool
    tables: tuple[TableSummary, ...]


class Session(Struct, frozen=True):
    """`me` is null until the visitor has picked a name."""

    me: Me | None


class NameChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """A new player in an invite-only room also gives the token from their invitation link."""

    name: str
    invitation: str | None = None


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
