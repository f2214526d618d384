"""The JSON bodies of the HTTP API."""

from typing import Annotated

from msgspec import Meta, Struct

from chieubai.room.refusals import RefusalCode
from chieubai.room.updates import RuleValue, TableSummary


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
    max_name_length: int
    lan_url: str | None


class Me(Struct, frozen=True):
    """`chips` are in the wallet, and `chips_at_tables` at the `tables` where the player sits."""

    id: int
    name: str
    chips: int
    chips_at_tables: int
    can_top_up: bool
    tables: tuple[TableSummary, ...]


class Session(Struct, frozen=True):
    """`me` is null until the visitor has picked a name."""

    me: Me | None


class NameChoice(Struct, frozen=True, forbid_unknown_fields=True):
    name: str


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
    chips: int | None = None
    auto_rebuy: bool = False


class TableRef(Struct, frozen=True):
    id: str
