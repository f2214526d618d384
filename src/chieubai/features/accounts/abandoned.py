"""Clears the sessions that no browser holds any more, and the guests who left nothing behind."""

import time
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, delete, exists, func, select

from chieubai.api.context import Context
from chieubai.api.feature import Feature
from chieubai.features.accounts.queries import delete_account
from chieubai.store.players import SESSION_DAYS
from chieubai.store.schema import ledger, players, sessions

GUEST_DAYS: Final = 30
_AT_ONCE: Final = 50
"""This many guests are deleted in one transaction, since moves have to wait for it."""


def guest_days(context: Context) -> int:
    """An invited guest could not simply come in again, and may be here only to keep score."""
    return SESSION_DAYS if context.room.invite_only else GUEST_DAYS


def clear_old_sessions(connection: Connection) -> None:
    """A bot's token is kept in no cookie, so it lasts for good."""
    is_old = func.coalesce(sessions.c.seen_at, sessions.c.created_at) < _days_ago(SESSION_DAYS)
    bots = select(players.c.id).where(players.c.maker.is_not(None))
    connection.execute(delete(sessions).where(is_old, sessions.c.player.not_in(bots)))


def find_abandoned(
    connection: Connection, features: Sequence[Feature], days: int, among: list[int] | None = None
) -> list[int]:
    ties = [players.alias().c.maker, *(tie for each in features for tie in each.keeps_guests)]
    has_played_or_been_given = exists().where(
        ledger.c.player == players.c.id, ledger.c.game_id.is_not(None) | (ledger.c.reason == "gift")
    )
    query = select(players.c.id).where(
        players.c.standing == "active",
        players.c.username.is_(None),
        players.c.maker.is_(None),
        players.c.role.is_(None),
        func.coalesce(players.c.seen_at, players.c.created_at) < _days_ago(days),
        ~has_played_or_been_given,
        *(~exists().where(column == players.c.id) for column in ties),
    )
    if among is not None:
        query = query.where(players.c.id.in_(among)).with_for_update(of=players)
    return list(connection.scalars(query.order_by(players.c.id)))


async def clear_guests(context: Context) -> int:
    """Delete those who do not come back meanwhile, and count them. Their postings stay."""
    features, days, cleared = context.features, guest_days(context), 0

    def clear(connection: Connection, batch: list[int]) -> int:
        gone = find_abandoned(connection, features, days, batch)
        for guest in gone:
            delete_account(connection, features, context.node.env, guest)
        return len(gone)

    guests = await context.read(find_abandoned, features, days)
    for start in range(0, len(guests), _AT_ONCE):
        cleared += await context.write(clear, guests[start : start + _AT_ONCE])
    return cleared


def _days_ago(days: int) -> float:
    return time.time() - days * 86_400
