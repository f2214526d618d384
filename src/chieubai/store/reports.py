"""Chat that players reported."""

import time
from typing import Final

from msgspec import Struct
from sqlalchemy import Connection, insert, select

from chieubai.protocol.messages import ChatLine
from chieubai.store.announcing import announce
from chieubai.store.players import lasting_token
from chieubai.store.schema import players, reports, room
from chieubai.table.chat import ChatReport
from chieubai.table.state import to_text

_CHAT_KEY: Final = "chat_key"
IS_CHAT_KEY: Final = room.c.key == _CHAT_KEY


class ReportedLine(Struct, frozen=True):
    """As it is stored: with empty names, so that a deleted account leaves none behind.

    `to` is the player whom a reaction went to.
    """

    id: str
    at: int
    player: int
    name: str
    text: str | None
    phrase: str | None
    to: int | None = None
    to_name: str = ""


def chat_key(connection: Connection) -> bytes:
    """The same on every node and at every start. A backup does not hold it."""
    return bytes.fromhex(lasting_token(connection, _CHAT_KEY, size_bytes=32))


def _as_stored(line: ChatLine) -> ReportedLine:
    to = line.to.player if line.to else None
    return ReportedLine(line.id, line.at, line.player, "", line.text, line.phrase, to)


def file_report(connection: Connection, report: ChatReport) -> None:
    line = report.lines[-1]
    # A quoted line can be older than the deletion of its author, whose words went with them.
    if connection.scalar(select(players.c.standing).filter_by(id=line.player)) == "deleted":
        return
    same = (reports.c.line_id == line.id) & (reports.c.reporter == report.reporter)
    if connection.scalar(select(reports.c.at).where(same)) is None:
        row = {
            "line_id": line.id,
            "reporter": report.reporter,
            "author": line.player,
            "table_id": report.table_id,
            "at": int(time.time()),
            "lines": to_text([_as_stored(each) for each in report.lines]),
        }
        connection.execute(insert(reports), row)
        announce(connection, "admin")
