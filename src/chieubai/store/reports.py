"""Chat that players reported."""

import time

from msgspec.structs import replace
from sqlalchemy import Connection, insert, select

from chieubai.room.storage import ChatReport, to_text
from chieubai.store.schema import reports


def file_report(connection: Connection, table_id: str, report: ChatReport) -> None:
    line = report.lines[-1]
    same = (reports.c.line_id == line.id) & (reports.c.reporter == report.reporter)
    if connection.scalar(select(reports.c.at).where(same)) is None:
        row = {
            "line_id": line.id,
            "reporter": report.reporter,
            "author": line.player,
            "table_id": table_id,
            "at": int(time.time()),
            "lines": to_text([replace(line, name="") for line in report.lines]),
        }
        connection.execute(insert(reports), row)
