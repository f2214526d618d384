"""The JSON bodies of the score sheets' routes."""

from msgspec import Struct

from chieubai.features.sheets.entry import ClientId
from chieubai.features.sheets.faults import Fault
from chieubai.features.sheets.scores import Scores
from chieubai.features.sheets.sheet import Change
from chieubai.protocol.commands import RuleValue


class NewSheet(Struct, frozen=True, forbid_unknown_fields=True):
    """`rules` go on top of `preset`. The first five of `names` play, and the others sit out."""

    names: list[str]
    stake: int = 1
    preset: str = "standard"
    rules: dict[str, RuleValue] = {}


class SheetKeys(Struct, frozen=True):
    """`id` is for followers. `token` is for keepers, and is shown only this once.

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


class Objection(Struct, frozen=True):
    """`game` is the key of the entered game that new rules would make impossible."""

    code: Fault
    message: str
    game: int | None


class Verdict(Struct, frozen=True):
    """Either the sheet with the change in it, or why the change is impossible."""

    scores: Scores | None
    objection: Objection | None
