"""Players and reports, as those who run the room see them."""

from collections.abc import Callable
from itertools import islice
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    cast,
    delete,
    func,
    select,
    true,
    update,
)

from chieubai.errors import quote
from chieubai.features.accounts.codes import void_codes
from chieubai.features.accounts.invitations import InvitationKind
from chieubai.protocol.refusals import RefusedError
from chieubai.store.announcing import announce_person, announce_to
from chieubai.store.maintenance.shared import count_rows, stream
from chieubai.store.players import Role, names_of, role_of
from chieubai.store.reports import ReportedLine
from chieubai.store.schema import players, reports, seats
from chieubai.table.environment import Environment
from chieubai.text import searchable, spelling

_MAX_SUGGESTED: Final = 10
_INVITERS: Final = players.alias()
_INVITER: Final = select(_INVITERS.c.name).where(_INVITERS.c.id == players.c.invited_by)
_AT_TABLES: Final = select(func.sum(seats.c.chips)).where(seats.c.player == players.c.id)
_PLAYERS: Final = (
    select(
        *players.c["id", "name", "username", "avatar", "role", "came_by"],
        players.c.chips.label("wallet"),
        cast(func.coalesce(_AT_TABLES.scalar_subquery(), 0), BigInteger).label("at_tables"),
        players.c.created_at.label("joined_at"),
        (players.c.standing == "banned").label("is_banned"),
        func.coalesce(players.c.seen_at, players.c.created_at).label("seen_at"),
        players.c.maker.is_not(None).label("is_bot"),
        _INVITER.label("inviter"),
    )
    .where(players.c.standing != "deleted")
    .order_by(players.c.id.desc())
)


class PlayerRow(Struct, frozen=True):
    """`came_by` is the kind of invitation that let them in, and `inviter` the name of its maker."""

    id: int
    name: str
    username: str | None
    wallet: int
    at_tables: int
    joined_at: int
    is_banned: bool
    seen_at: int
    avatar: str | None
    role: Role | None
    is_bot: bool
    came_by: InvitationKind | None
    inviter: str | None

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
        found = _having(connection, username_key=spelling(rest))
    else:
        found = _having(connection, username_key=spelling(who))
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
    """Ban or unban a player with their bots, and return the ids of them all."""
    standing = "banned" if is_banned else "active"
    them = ((players.c.id == player) | (players.c.maker == player)) & (
        players.c.standing != "deleted"
    )
    changed = update(players).where(them).values(standing=standing).returning(players.c.id)
    announce_person(connection, player)
    return list(connection.scalars(changed))


def set_role(connection: Connection, player: int, role: Role | None) -> None:
    """Set the role, and void the player's codes, which must not open more than they did."""
    connection.execute(update(players).filter_by(id=player).values(role=role))
    void_codes(connection, player)
    announce_to(connection, "me", [player])


def check_role(connection: Connection, _topic: str, player: int | None) -> None:
    if not (player and role_of(connection, player)):
        raise RefusedError("forbidden", "this is for the room's owners and moderators")


def has_owner(connection: Connection) -> bool:
    return connection.scalar(select(players.c.id).filter_by(role="owner").limit(1)) is not None


def count_reports(connection: Connection, reader: int | None) -> int:
    return count_rows(connection, reports, _are_for(connection, reader))


def remove_reports(connection: Connection, reader: int | None, line_id: str) -> int | None:
    """Removes everybody's reports of that line, and returns who said it."""
    author: int | None = connection.scalar(select(reports.c.author).filter_by(line_id=line_id))
    removing = delete(reports).filter_by(line_id=line_id).where(_are_for(connection, reader))
    if author and not connection.execute(removing).rowcount:
        raise RefusedError("forbidden", "this report waits for an owner whom it is not about")
    return author


def forget_reports(connection: Connection, _env: Environment, player: int) -> None:
    """A report about somebody who runs the room, or about their bot, still waits for an owner."""
    maker = connection.scalar(select(players.c.maker).filter_by(id=player))
    if not role_of(connection, maker or player):
        connection.execute(delete(reports).filter_by(author=player))


def list_reports(connection: Connection, reader: int | None, limit: int) -> list[ReportRow]:
    return _read_reports(connection, _are_for(connection, reader), limit)


def reports_by(connection: Connection, player: int) -> list[ReportRow]:
    return _read_reports(connection, reports.c.reporter == player, None)


def _read_reports(
    connection: Connection, which: ColumnElement[bool], limit: int | None
) -> list[ReportRow]:
    query = select(reports).where(which).order_by(reports.c.at.desc())
    found = []
    for row in connection.execute(query.limit(limit)).all():
        lines = msgspec.json.decode(row.lines, type=list[ReportedLine])
        people = [each for line in lines for each in (line.player, line.to)]
        names = names_of(connection, [row.reporter, *people])
        named = [replace(it, name=names[it.player], to_name=names.get(it.to, "")) for it in lines]
        found.append(ReportRow(row.at, row.table_id, row.reporter, names[row.reporter], named))
    return found


def _are_for(connection: Connection, reader: int | None) -> ColumnElement[bool]:
    """Nobody judges a report about themselves, and only an owner one about a moderator or owner.

    A bot counts as its maker. Reports outlive only the accounts of those who ran the room.
    """
    if reader is None:
        return true()
    if role_of(connection, reader) == "owner":
        is_beyond_them = players.c.id == reader
    else:
        is_beyond_them = players.c.role.is_not(None) | (players.c.standing == "deleted")
    people, bots = select(players.c.id).where(is_beyond_them), players.alias()
    their_bots = select(bots.c.id).where(bots.c.maker.in_(people))
    return reports.c.author.not_in(people) & reports.c.author.not_in(their_bots)


def _with_id(connection: Connection, text: str) -> list[PlayerRow]:
    if not (text.isascii() and text.isdecimal() and len(text) < 16):
        return []
    return _having(connection, id=int(text))


def _having(connection: Connection, **values: object) -> list[PlayerRow]:
    return [PlayerRow(**row._asdict()) for row in connection.execute(_PLAYERS.filter_by(**values))]


def _search(connection: Connection, matches: Callable[[str], bool], limit: int) -> list[PlayerRow]:
    rows = stream(connection, _PLAYERS)
    found = (row for row in rows if matches(row.name) or (row.username and matches(row.username)))
    return [PlayerRow(**row._asdict()) for row in islice(found, limit)]
