"""Players that are somebody's program. Each has its own wallet, and a token for a session."""

from typing import Final

from msgspec import Struct
from sqlalchemy import Connection, select, update

from chieubai.room.refusals import RefusedError
from chieubai.store.players import create_guest, lock
from chieubai.store.schema import players

MAX_BOTS_A_PLAYER: Final = 5


class OwnBot(Struct, frozen=True):
    id: int
    name: str
    chips: int


def bots_of(connection: Connection, owner: int) -> list[OwnBot]:
    rows = connection.execute(
        select(players.c.id, players.c.name, players.c.chips)
        .where((players.c.owner == owner) & (players.c.standing != "deleted"))
        .order_by(players.c.id)
    )
    return [OwnBot(*row) for row in rows]


def create_bot(connection: Connection, owner: int, name: str) -> tuple[int, str]:
    """The bot's id, and its token."""
    lock(connection, owner)
    if len(bots_of(connection, owner)) >= MAX_BOTS_A_PLAYER:
        raise RefusedError("too_many_bots", f"one player has at most {MAX_BOTS_A_PLAYER} bots")
    person, token = create_guest(connection, name)
    connection.execute(update(players).where(players.c.id == person.id).values(owner=owner))
    return person.id, token
