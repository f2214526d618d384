"""Usernames and passwords, and the end of an account."""

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, select, update
from sqlalchemy.exc import IntegrityError

from chieubai.room.names import comparable
from chieubai.room.refusals import RefusedError
from chieubai.room.state import Person
from chieubai.store.players import lock
from chieubai.store.schema import ledger, players, reports, results, seats, sessions, tables


class Login(Struct, frozen=True):
    person: Person
    password_hash: str
    is_banned: bool


def register(connection: Connection, player: int, username: str, password_hash: str) -> None:
    lock(connection, player)
    if login_of(connection, player):
        raise RefusedError("has_account", "you already have a username")
    login = {"username": username, "username_key": comparable(username)}
    try:
        connection.execute(
            update(players)
            .where(players.c.id == player)
            .values(password_hash=password_hash, **login)
        )
    except IntegrityError:
        raise RefusedError("username_taken", "somebody has that username") from None


def login_for(connection: Connection, username: str) -> Login | None:
    return _find_login(connection, players.c.username_key == comparable(username))


def login_of(connection: Connection, player: int) -> Login | None:
    """None for a guest."""
    return _find_login(connection, players.c.id == player)


def set_password(connection: Connection, player: int, password_hash: str) -> None:
    """Also signs the player out everywhere."""
    connection.execute(
        update(players).where(players.c.id == player).values(password_hash=password_hash)
    )
    connection.execute(delete(sessions).where(sessions.c.player == player))


def delete_account(connection: Connection, player: int) -> None:
    """Only the id stays, so that games and the ledger still add up."""
    lock(connection, player)
    if code := connection.scalar(select(seats.c.table_id).where(seats.c.player == player)):
        raise RefusedError("in_game", f"finish the game at table {code} first")
    connection.execute(
        update(players)
        .where(players.c.id == player)
        .values(name="", username=None, username_key=None, password_hash=None, standing="deleted")
    )
    connection.execute(delete(sessions).where(sessions.c.player == player))
    connection.execute(delete(results).where(results.c.player == player))
    connection.execute(delete(reports).where(reports.c.author == player))


def tables_played_at(connection: Connection, player: int) -> list[str]:
    """Of those that are still open."""
    played = select(ledger.c.table_id).where(ledger.c.player == player)
    return list(connection.scalars(select(tables.c.id).where(tables.c.id.in_(played))))


def _find_login(connection: Connection, which: ColumnElement[bool]) -> Login | None:
    row = connection.execute(select(players).where(which)).first()
    if row is None or row.password_hash is None:
        return None
    return Login(Person(row.id, row.name), row.password_hash, row.standing == "banned")
