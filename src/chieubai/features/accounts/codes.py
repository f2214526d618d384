"""One-time codes. A move code signs a browser in as its player; an owner's code has no player."""

import secrets
import time
from random import SystemRandom
from typing import Final

from sqlalchemy import ColumnElement, Connection, delete, insert, select

from chieubai.protocol.refusals import RefusedError
from chieubai.store.players import hash_token, lock_active
from chieubai.store.schema import one_time_codes
from chieubai.table.ids import new_code

MOVE_CODE_LENGTH: Final = 10
LIFETIME_SECONDS: Final = 48 * 3600


def issue_move_code(connection: Connection, player: int, issuer: int | None) -> tuple[str, int]:
    """It takes the place of the player's last one. Returns it, and when it expires."""
    lock_active(connection, player)
    connection.execute(delete(one_time_codes).filter_by(player=player))
    code = new_code(SystemRandom(), MOVE_CODE_LENGTH)
    return code, _store(connection, code, player, issuer)


def issue_owner_code(connection: Connection) -> str:
    code = secrets.token_hex(16)
    _store(connection, code, None, None)
    return code


def find_mover(connection: Connection, code: str, *, uses_up: bool = False) -> int:
    player = _look_up(connection, code, one_time_codes.c.player.is_not(None), uses_up)
    assert player is not None
    return player


def check_owner_code(connection: Connection, code: str, *, uses_up: bool = False) -> None:
    _look_up(connection, code, one_time_codes.c.player.is_(None), uses_up)


def void_codes(connection: Connection, player: int) -> None:
    """Those for the player, and those that they issued for others."""
    theirs = (one_time_codes.c.player == player) | (one_time_codes.c.issuer == player)
    connection.execute(delete(one_time_codes).where(theirs))


def clear_expired_codes(connection: Connection) -> None:
    connection.execute(delete(one_time_codes).where(one_time_codes.c.expires_at <= time.time()))


def _store(connection: Connection, code: str, player: int | None, issuer: int | None) -> int:
    expires_at = int(time.time()) + LIFETIME_SECONDS
    row = {"code_hash": _hash(code), "player": player, "issuer": issuer, "expires_at": expires_at}
    connection.execute(insert(one_time_codes), row)
    return expires_at


def _look_up(
    connection: Connection, code: str, is_of_kind: ColumnElement[bool], uses_up: bool
) -> int | None:
    kept = one_time_codes.c
    it = (kept.code_hash == _hash(code)) & (kept.expires_at > time.time()) & is_of_kind
    taking = delete(one_time_codes).where(it).returning(kept.player)
    row = connection.execute(taking if uses_up else select(kept.player).where(it)).first()
    if row is None:
        raise RefusedError("not_found", "that code is mistyped, used or expired")
    player: int | None = row.player
    return player


def _hash(code: str) -> str:
    """People type a code in either case, with spaces or dashes."""
    return hash_token("".join(filter(str.isalnum, code.upper())))
