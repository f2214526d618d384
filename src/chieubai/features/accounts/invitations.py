"""Invitations to an invite-only room."""

import secrets
import time

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from chieubai.protocol.refusals import RefusedError
from chieubai.store.players import hash_token
from chieubai.store.schema import invitations


def create_invitation(connection: Connection, uses: int, days: int) -> str:
    token, now = secrets.token_hex(10), int(time.time())
    connection.execute(delete(invitations).where(invitations.c.expires_at < now))
    row = {"token_hash": hash_token(token), "uses_left": uses, "expires_at": now + days * 86_400}
    connection.execute(insert(invitations), row)
    return token


def is_valid(connection: Connection, token: str) -> bool:
    return connection.execute(select(invitations).where(_valid(token))).first() is not None


def use_invitation(connection: Connection, token: str | None) -> None:
    used = connection.execute(
        update(invitations).where(_valid(token or "")).values(uses_left=invitations.c.uses_left - 1)
    )
    if not used.rowcount:
        raise RefusedError("invitation_needed", "this room takes a valid invitation to join")


def _valid(token: str) -> ColumnElement[bool]:
    return (
        (invitations.c.token_hash == hash_token(token))
        & (invitations.c.uses_left > 0)
        & (invitations.c.expires_at > time.time())
    )
