"""Chat that players reported."""

import time

from msgspec import Struct
from sqlalchemy import Connection, insert, select

from chieubai.store.schema import reports
from chieubai.table.chat import ChatReport
from chieubai.table.state import to_text


class ReportedLine(Struct, frozen=True):
    """As it is stored: with an empty `name`, so that a deleted account leaves none behind."""

    id: str
    at: int
    player: int
    name: str
    text: str | None
    phrase: str | None


def file_report(connection: Connection, report: ChatReport) -> None:
    line = report.lines[-1]
    same = (reports.c.line_id == line.id) & (reports.c.reporter == report.reporter)
    if connection.scalar(select(reports.c.at).where(same)) is None:
        row = {
            "line_id": line.id,
            "reporter": report.reporter,
            "author": line.player,
            "table_id": report.table_id,
            "at": int(time.time()),
            "lines": to_text(
                [ReportedLine(r.id, r.at, r.player, "", r.text, r.phrase) for r in report.lines]
            ),
        }
        connection.execute(insert(reports), row)
