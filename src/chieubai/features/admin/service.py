"""The operator's actions that take several steps."""

import secrets

from sqlalchemy import Connection

from chieubai.api.context import Context
from chieubai.features.accounts import queries as accounts
from chieubai.features.accounts.passwords import hash_password
from chieubai.features.accounts.service import leave_clubs_and_events, stand_up_everywhere
from chieubai.features.admin import queries
from chieubai.protocol.refusals import RefusedError
from chieubai.store.maintenance.unreadable import refund_if_unreadable
from chieubai.table.requests import CloseTable


async def ban(context: Context, player: int) -> None:
    def shut_out(db: Connection) -> list[int]:
        everybody = queries.set_banned(db, player, is_banned=True)
        for each in everybody:
            leave_clubs_and_events(db, context.node.env, each)
        return everybody

    for banned in await context.write(shut_out):
        context.node.sign_out(banned)
        await stand_up_everywhere(context, banned, only_between_games=False)


async def reset_password(context: Context, player: queries.PlayerRow) -> str:
    if player.username is None:
        raise RefusedError("bad_request", f"{player.label} is a guest and has no password")
    password = "-".join(secrets.token_hex(2) for _ in range(4))
    await context.write(accounts.set_password, player.id, await hash_password(password))
    context.node.sign_out(player.id)
    return password


async def close_table(context: Context, code: str) -> None:
    if not await context.write(refund_if_unreadable, code):
        await context.node.request(code, CloseTable())
