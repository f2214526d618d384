"""Chips move only as transfers whose postings sum to zero."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

Account: TypeAlias = Literal["wallet", "seat", "grants", "bots", "fees", "points"]
"""A player has a wallet, and a seat account at each table. The rest belong to the room.

`points` holds no chips: an event's game posts to it alone, so it is always zero.
"""
Reason: TypeAlias = Literal["welcome", "top_up", "gift", "buy_in", "rebuy", "cash_out", "game"]
GRANTS: Final = ("welcome", "top_up", "gift")


class Posting(Struct, frozen=True, gc=False):
    account: Account
    player: int | None
    chips: int


class Transfer(Struct, frozen=True):
    reason: Reason | Literal["event_game"]
    postings: tuple[Posting, ...]
    table_id: str | None = None
    game_id: str | None = None

    def __post_init__(self) -> None:
        if sum([posting.chips for posting in self.postings]):
            raise ValueError(f"the postings of a {self.reason} do not sum to zero")


def grant(reason: Reason, player: int, chips: int) -> Transfer:
    return Transfer(reason, (Posting("grants", None, -chips), Posting("wallet", player, chips)))


def wallet_to_seat(reason: Reason, table_id: str, player: int, chips: int) -> Transfer:
    postings = (Posting("wallet", player, -chips), Posting("seat", player, chips))
    return Transfer(reason, postings, table_id)
