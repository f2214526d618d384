"""Players and reports, as those who run the room see them."""

from collections.abc import Callable
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, delete, select, update

from chieubai.errors import quote
from chieubai.features.accounts.codes import void_codes
from chieubai.protocol.refusals import RefusedError
from chieubai.store.maintenance.shared import AnyRow, count_rows, stream
from chieubai.store.players import Role, names_of
from chieubai.store.reports import ReportedLine
from chieubai.store.schema import players, reports
from chieubai.text import searchable, spelling

_MAX_SUGGESTED: Final = 10
_PLAYERS: Final = (
    select(players).where(players.c.standing != "deleted").order_by(players.c.id.desc())
)


class PlayerRow(Struct, frozen=True):
    id: int
    name: str
    username: str | None
    wallet: int
    joined_at: int
    is_banned: bool
    seen_at: int
    avatar: str | None
    role: Role | None
    is_bot: bool

    @property
    def label(self) -> str:
        username = f", username {self.username}" if self.username else ""
        return f"{self.name} (id {self.id}{username})"


class ReportRow(Struct, frozen=True):
    """The last of the `lines` is the reported one."""

    at: int
    table_id: str
    reporter: int
    reporter_name: str
    lines: list[ReportedLine]


def list_players(connection: Connection, search: str, limit: int) -> list[PlayerRow]:
    """Newest first; those whose name or username holds `search`, however it was typed."""
    wanted = searchable(search)
    return _search(connection, lambda text: wanted in searchable(text), limit)


def find_player(connection: Connection, who: str) -> PlayerRow:
    """By `id:N`, `user:USERNAME`, an id or a username; failing those, by a name."""
    prefix, _, rest = who.partition(":")
    if prefix == "id":
        found = _with_id(connection, rest)
    elif prefix == "user":
        found = _with_username(connection, rest)
    else:
        found = _with_username(connection, who)
        # 02 is somebody's username before it is a way to write 2.
        if not (found and who.startswith("0")):
            found += [each for each in _with_id(connection, who) if each not in found]
        if not found and (wanted := searchable(who)):
            found = _search(connection, lambda text: wanted == searchable(text), _MAX_SUGGESTED)
    if not found:
        raise RefusedError("not_found", f"no player has the id, username or name {quote(who)}")
    if len(found) > 1:
        labels = " or ".join(each.label for each in found)
        raise RefusedError(
            "bad_request", f"{quote(who)} could be {labels}; say which, as in id:{found[0].id}"
        )
    return found[0]


def set_banned(connection: Connection, player: int, is_banned: bool) -> list[int]:
    """Their bots share their fate. Returns the ids of all."""
    standing = "banned" if is_banned else "active"
    them = ((players.c.id == player) | (players.c.owner == player)) & (
        players.c.standing != "deleted"
    )
    changed = update(players).where(them).values(standing=standing).returning(players.c.id)
    return list(connection.scalars(changed))


def set_role(connection: Connection, player: int, role: Role | None) -> None:
    """Their codes end too, since one that was given to a plain player must not open more."""
    connection.execute(update(players).filter_by(id=player).values(role=role))
    void_codes(connection, player)


def has_owner(connection: Connection) -> bool:
    return connection.scalar(select(players.c.id).filter_by(role="owner").limit(1)) is not None


def count_reports(connection: Connection) -> int:
    return count_rows(connection, reports)


def remove_reports(connection: Connection, line_id: str) -> int | None:
    """Everybody's reports of that line. Returns who said it."""
    removing = delete(reports).filter_by(line_id=line_id).returning(reports.c.author)
    return next(iter(connection.scalars(removing).all()), None)


def list_reports(connection: Connection, limit: int) -> list[ReportRow]:
    found = []
    for row in connection.execute(select(reports).order_by(reports.c.at.desc()).limit(limit)).all():
        lines = msgspec.json.decode(row.lines, type=list[ReportedLine])
        names = names_of(connection, [row.reporter, *(line.player for line in lines)])
        named = [replace(line, name=names[line.player]) for line in lines]
        found.append(ReportRow(row.at, row.table_id, row.reporter, names[row.reporter], named))
    return found


def _with_id(connection: Connection, text: str) -> list[PlayerRow]:
    if not (text.isascii() and text.isdecimal() and len(text) < 16):
        return []
    return list(map(_describe, connection.execute(_PLAYERS.filter_by(id=int(text)))))


def _with_username(connection: Connection, text: str) -> list[PlayerRow]:
    return list(map(_describe, connection.execute(_PLAYERS.filter_by(username_key=spelling(text)))))


def _search(connection: Connection, matches: Callable[[str], bool], limit: int) -> list[PlayerRow]:
    found = []
    for row in stream(connection, _PLAYERS):
        if matches(row.name) or (row.username and matches(row.username)):
            found.append(_describe(row))
            if len(found) == limit:
                break
    return found


def _describe(row: AnyRow) -> PlayerRow:
    return PlayerRow(
        id=row.id,
        name=row.name,
        username=row.username,
        wallet=row.chips,
        joined_at=row.created_at,
        is_banned=row.standing == "banned",
        seen_at=row.seen_at or row.created_at,
        avatar=row.avatar,
        role=row.role,
        is_bot=row.owner is not None,
    )
