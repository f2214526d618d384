"""Invitations to an invite-only room."""

import secrets
import time
from typing import Final

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from chieubai.protocol.refusals import RefusedError
from chieubai.store.maintenance.shared import count_rows
from chieubai.store.players import hash_token
from chieubai.store.schema import invitations

MAX_INVITATIONS: Final = 10_000


class Invitation(Struct, frozen=True):
    """Those from before tokens were kept have none to show."""

    id: str
    token: str | None
    uses_left: int
    expires_at: int


def create_invitation(connection: Connection, uses: int, days: int) -> str:
    connection.execute(delete(invitations).where(~_is_live()))
    if count_rows(connection, invitations) >= MAX_INVITATIONS:
        raise RefusedError("bad_request", f"a room has at most {MAX_INVITATIONS:,} invitations")
    token, expires_at = secrets.token_hex(10), int(time.time()) + days * 86_400
    row = {"token_hash": hash_token(token), "token": token, "uses_left": uses}
    connection.execute(insert(invitations), {**row, "expires_at": expires_at})
    return token


def list_invitations(connection: Connection, limit: int) -> list[Invitation]:
    """Those that still work, the one with the most uses first."""
    kept = invitations.c
    query = select(kept.token_hash, kept.token, kept.uses_left, kept.expires_at).where(_is_live())
    ordered = query.order_by(kept.token.is_(None), kept.uses_left.desc(), kept.token_hash)
    return [Invitation(*row) for row in connection.execute(ordered.limit(limit))]


def revoke_invitation(connection: Connection, id: str) -> bool:
    return bool(connection.execute(delete(invitations).filter_by(token_hash=id)).rowcount)


def is_valid(connection: Connection, token: str) -> bool:
    return connection.execute(select(invitations).where(_valid(token))).first() is not None


def use_invitation(connection: Connection, token: str | None) -> None:
    used = connection.execute(
        update(invitations).where(_valid(token or "")).values(uses_left=invitations.c.uses_left - 1)
    )
    if not used.rowcount:
        raise RefusedError("invitation_needed", "this room takes a valid invitation to join")


def _valid(token: str) -> ColumnElement[bool]:
    return (invitations.c.token_hash == hash_token(token)) & _is_live()


def _is_live() -> ColumnElement[bool]:
    return (invitations.c.uses_left > 0) & (invitations.c.expires_at > time.time())
