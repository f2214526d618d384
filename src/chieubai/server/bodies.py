"""The JSON bodies of the HTTP API."""

from typing import Annotated, Final

from msgspec import Meta, Struct

from chieubai.bots.coaching import Note
from chieubai.records.steps import Step
from chieubai.room.commands import BotLevel, RuleValue
from chieubai.room.refusals import RefusalCode
from chieubai.room.settings import HouseRules as HouseRules
from chieubai.room.updates import Participant, TableSummary
from chieubai.store.bots import OwnBot
from chieubai.store.history import PastGame, StatementLine
from chieubai.store.profiles import Leader
from chieubai.store.profiles import Profile as Profile

MAX_PRACTICE_MOVES: Final = 300


class Problem(Struct, frozen=True):
    """The body of every response with a status of 400 or more."""

    code: RefusalCode
    message: str


class GameInfo(Struct, frozen=True):
    name: str
    title: str
    min_seats: int
    max_seats: int
    presets: tuple[str, ...]


class RoomInfo(Struct, frozen=True):
    """`lan_url` is the room's address on the Wi-Fi, for invitations made on the server itself."""

    version: str
    games: tuple[GameInfo, ...]
    stakes: tuple[int, ...]
    usual_stake: int
    turn_seconds: tuple[int, int]
    max_name_length: int
    max_chat_length: int
    min_password_length: int
    invite_only: bool
    lan_url: str | None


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


class Lobby(Struct, frozen=True):
    tables: tuple[TableSummary, ...]


class NewTable(Struct, frozen=True, forbid_unknown_fields=True):
    """Opens a table with its maker seated. `rules` go on top of `preset`.

    `seats` defaults to the game's most and `chips` to the usual buy-in. With `bots` in every
    other seat, the first game starts at once.
    """

    game: str
    seats: int | None = None
    stake: int = 10
    preset: str = "standard"
    rules: dict[str, RuleValue] = {}
    private: bool = False
    turn_seconds: int = 30
    bots: Annotated[int, Meta(ge=0)] = 0
    level: BotLevel = "normal"
    chips: int | None = None
    auto_rebuy: bool = False


class QrText(Struct, frozen=True, forbid_unknown_fields=True):
    text: str


class QrCode(Struct, frozen=True):
    """A character for each square: 1 is dark and 0 is light. There is no margin."""

    rows: list[str]


class TableRef(Struct, frozen=True):
    id: str


class QuickPlay(Struct, frozen=True, forbid_unknown_fields=True):
    """A seat at a public table with standard rules, or else a new one with bots to start with."""

    game: str
    stake: int


class History(Struct, frozen=True):
    games: list[PastGame]
    has_more: bool


class Statement(Struct, frozen=True):
    lines: list[StatementLine]
    has_more: bool


class Replay(Struct, frozen=True):
    """A finished game as the asker saw it from `seat`, or as a spectator did."""

    id: str
    ended_at: int
    players: tuple[Participant, ...]
    seat: int | None
    steps: list[Step]


class Review(Struct, frozen=True):
    """No notes means that no decision was clearly worse than the coach's."""

    notes: list[Note]


class Leaderboard(Struct, frozen=True):
    leaders: list[Leader]


class Practice(Struct, frozen=True, forbid_unknown_fields=True):
    """A record to play from seat 0. After its `moves`, bots play until seat 0 is to act."""

    game: str
    stake: int
    hands: list[str]
    moves: Annotated[list[str], Meta(max_length=MAX_PRACTICE_MOVES)]
    stacks: list[int] | None = None
    first: int = 0
    rules: dict[str, RuleValue] = {}


class PracticeSteps(Struct, frozen=True):
    steps: list[Step]
