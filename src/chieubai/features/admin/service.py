"""What owners and moderators do to players and tables. Each action is logged as it is stored."""

import secrets

from sqlalchemy import Connection

from chieubai.api.context import Context
from chieubai.features.accounts import codes, sessions
from chieubai.features.accounts import queries as accounts
from chieubai.features.accounts.passwords import hash_password
from chieubai.features.accounts.service import stand_up_everywhere
from chieubai.features.admin import queries
from chieubai.features.admin.queries import PlayerRow
from chieubai.features.events import departures
from chieubai.protocol.refusals import RefusedError
from chieubai.store import admin_log, players
from chieubai.store.ledger import post
from chieubai.store.maintenance.unreadable import refund_if_unreadable
from chieubai.table.environment import Environment
from chieubai.table.requests import CloseTable
from chieubai.table.transfers import grant


async def ban(context: Context, actor: int | None, player: PlayerRow) -> None:
    def shut_out(db: Connection) -> list[int]:
        players.lock(db, player.id)
        if actor is not None and players.role_of(db, player.id):
            raise RefusedError("forbidden", f"{player.label} runs the room; take that role first")
        queries.set_role(db, player.id, None)
        everybody = queries.set_banned(db, player.id, is_banned=True)
        for each in everybody:
            departures.review(db, context.node.env, each)
        admin_log.record(db, actor, "ban", player.id)
        return everybody

    for banned in await context.write(shut_out):
        context.node.sign_out(banned)
        await stand_up_everywhere(context, banned, only_between_games=False)


def unban(connection: Connection, env: Environment, actor: int | None, player: PlayerRow) -> None:
    for each in queries.set_banned(connection, player.id, is_banned=False):
        departures.review(connection, env, each)
    admin_log.record(connection, actor, "unban", player.id)


async def reset_password(context: Context, actor: int | None, player: PlayerRow) -> str:
    if player.username is None:
        raise RefusedError("bad_request", f"{player.label} is a guest and has no password")
    password = "-".join(secrets.token_hex(2) for _ in range(4))
    hashed = await hash_password(password)

    def reset(db: Connection) -> None:
        _check_may_open_account(db, actor, player)
        accounts.set_password(db, player.id, hashed, sessions.ISSUED_PASSWORD)
        sessions.end_sessions(db, player.id, "password_reset")
        admin_log.record(db, actor, "reset_password", player.id)

    await context.write(reset)
    context.node.sign_out(player.id)
    return password


def issue_move_code(
    connection: Connection, actor: int | None, player: PlayerRow
) -> tuple[str, int]:
    _check_active_person(player)
    _check_may_open_account(connection, actor, player)
    admin_log.record(connection, actor, "move_code", player.id)
    return codes.issue_move_code(connection, player.id, actor, sessions.new_origin())


def give_chips(connection: Connection, actor: int | None, player: PlayerRow, chips: int) -> None:
    post(connection, [grant("gift", player.id, chips)])
    admin_log.record(connection, actor, "grant", player.id, chips)


def change_role(
    connection: Connection, actor: int | None, player: PlayerRow, role: players.Role | None
) -> None:
    # So that a room is not left without an owner by a slip.
    if player.id == actor:
        raise RefusedError("forbidden", "only another owner can change your role")
    # Two owners may be taking each other's role at this moment.
    if actor is not None and actor not in players.lock_owners(connection):
        raise RefusedError("forbidden", "only the room's owners can do that")
    _check_active_person(player)
    players.lock_active(connection, player.id)
    queries.set_role(connection, player.id, role)
    admin_log.record(connection, actor, "role", player.id, role or "")


def dismiss_report(connection: Connection, actor: int | None, line_id: str) -> None:
    if author := queries.remove_reports(connection, actor, line_id):
        admin_log.record(connection, actor, "dismiss_report", author)


async def close_table(context: Context, actor: int | None, code: str) -> None:
    if not await context.write(refund_if_unreadable, code):
        await context.node.request(code, CloseTable())
    await context.write(admin_log.record, actor, "close_table", detail=code)


def _check_may_open_account(connection: Connection, actor: int | None, player: PlayerRow) -> None:
    """Keep an owner out of another's account, where they could outlast their own role."""
    players.lock(connection, player.id)
    if actor is not None and players.role_of(connection, player.id) == "owner":
        raise RefusedError("forbidden", f"{player.label} is an owner; take that role first")


def _check_active_person(player: PlayerRow) -> None:
    if player.is_bot or player.is_banned:
        reason = "a bot" if player.is_bot else "banned"
        raise RefusedError("bad_request", f"{player.label} is {reason}")
