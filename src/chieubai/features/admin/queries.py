"""Players and reports, as the operator sees them."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, select, update

from chieubai.errors import quote
from chieubai.protocol.refusals import RefusedError
from chieubai.store.maintenance.shared import stream
from chieubai.store.players import names_of
from chieubai.store.reports import ReportedLine
from chieubai.store.schema import players, reports
from chieubai.text import comparable


class PlayerRow(Struct, frozen=True):
    id: int
    name: str
    username: str | None
    wallet: int
    joined_at: int
    is_banned: bool


class ReportRow(Struct, frozen=True):
    """The last of the `lines` is the reported one."""

    at: int
    table_id: str
    reporter: int
    reporter_name: str
    lines: list[ReportedLine]


def list_players(connection: Connection, search: str, limit: int) -> list[PlayerRow]:
    """Newest first; those whose name or username holds `search`, however it was typed."""
    wanted, found = comparable(search), []
    query = select(players).where(players.c.standing != "deleted").order_by(players.c.id.desc())
    for row in stream(connection, query):
        if wanted in comparable(row.name) or wanted in (row.username_key or ""):
            is_banned = row.standing == "banned"
            found.append(
                PlayerRow(row.id, row.name, row.username, row.chips, row.created_at, is_banned)
            )
            if len(found) == limit:
                break
    return found


def find_player(connection: Connection, who: str) -> int:
    """By id, or else by username. The id comes first, so no username can pose as one."""
    is_id = who.isascii() and who.isdecimal() and len(who) < 16
    which = players.c.id == int(who) if is_id else players.c.username_key == comparable(who)
    found: int | None = connection.scalar(
        select(players.c.id).where(which & (players.c.standing != "deleted"))
    )
    if found is None:
        raise RefusedError("not_found", f"no player has the id or username {quote(who)}")
    return found


def set_banned(connection: Connection, player: int, is_banned: bool) -> list[int]:
    """Their bots share their fate. Returns the ids of all."""
    standing = "banned" if is_banned else "active"
    them = ((players.c.id == player) | (players.c.owner == player)) & (
        players.c.standing != "deleted"
    )
    changed = update(players).where(them).values(standing=standing).returning(players.c.id)
    return list(connection.scalars(changed))


def list_reports(connection: Connection, limit: int) -> list[ReportRow]:
    found = []
    for row in connection.execute(select(reports).order_by(reports.c.at.desc()).limit(limit)).all():
        lines = msgspec.json.decode(row.lines, type=list[ReportedLine])
        names = names_of(connection, [row.reporter, *(line.player for line in lines)])
        named = [replace(line, name=names[line.player]) for line in lines]
        found.append(ReportRow(row.at, row.table_id, row.reporter, names[row.reporter], named))
    return found
