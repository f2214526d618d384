"""What became of a table that is gone, for a player who was there or comes back to it."""

from msgspec import Struct
from sqlalchemy import Connection, select

from chieubai.store.schema import admin_log, ledger


class Refund(Struct, frozen=True):
    """`chips` went to the wallet when the player last left the table. It is 0 if they never sat."""

    chips: int
    is_closed_by_moderator: bool


def find_refund(connection: Connection, player: int, code: str) -> Refund:
    home = {"player": player, "table_id": code, "reason": "cash_out", "account": "wallet"}
    last = select(ledger.c.chips).filter_by(**home).order_by(ledger.c.id.desc()).limit(1)
    closing = select(admin_log.c.id).filter_by(action="close_table", detail=code).limit(1)
    return Refund(connection.scalar(last) or 0, connection.scalar(closing) is not None)
