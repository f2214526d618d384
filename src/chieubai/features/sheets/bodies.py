"""The JSON bodies of the score sheets' routes."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from chieubai.features.sheets.entry import ClientId
from chieubai.features.sheets.faults import Fault
from chieubai.features.sheets.scores import Scores
from chieubai.features.sheets.sheet import Change
from chieubai.protocol.commands import RuleValue

TOKEN_PATTERN: Final = r"^([0-9a-f]{16}-)?[0-9a-f]{32}$"
MAX_TOKENS: Final = 200


class NewSheet(Struct, frozen=True, forbid_unknown_fields=True):
    """`rules` go on top of `preset`. The first five of `names` play, and the others sit out."""

    names: list[str]
    stake: int = 1
    preset: str = "standard"
    rules: dict[str, RuleValue] = {}


class SheetKeys(Struct, frozen=True):
    """`id` is for followers. `token` is for keepers, and the server stores only its hash.

    The id is the first 16 hexadecimal digits of the token's SHA-256.
    """

    id: str
    token: str


class SheetRef(Struct, frozen=True):
    id: str


class SheetNews(Struct, frozen=True):
    """`scores` is null while the sheet is at the version that the asker has seen."""

    scores: Scores | None


class SheetChange(Struct, frozen=True, forbid_unknown_fields=True):
    """The sender makes up `id`. A change counts once, however often it is sent with that id."""

    token: str
    id: ClientId
    change: Change


class SheetProof(Struct, frozen=True, forbid_unknown_fields=True):
    token: str


class NewToken(Struct, frozen=True, forbid_unknown_fields=True):
    """`replacement` is the sheet's id, a dash, and 32 random hexadecimal digits.

    The sender makes it up, so that a lost answer locks nobody out and a repeat does nothing.
    """

    token: str
    replacement: Annotated[str, Meta(pattern=TOKEN_PATTERN)]


class KeeperTokens(Struct, frozen=True, forbid_unknown_fields=True):
    """The tokens that a browser holds, the most recently used first."""

    tokens: Annotated[list[str], Meta(max_length=MAX_TOKENS)]


class KeptSheet(Struct, frozen=True):
    id: str
    token: str
    names: list[str]
    games: int


class KeptSheets(Struct, frozen=True):
    """Of the tokens that were sent or were in the cookie: what they open, and which do not."""

    sheets: list[KeptSheet]
    revoked: list[str]


class Objection(Struct, frozen=True):
    """`game` is the key of the entered game that new rules would make impossible.

    `player` is the id of the player who already has a name.
    """

    code: Fault
    message: str
    game: int | None
    player: str | None


class Verdict(Struct, frozen=True):
    """Either the sheet with the change in it, or why the change is impossible."""

    scores: Scores | None
    objection: Objection | None
