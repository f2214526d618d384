"""The operator's actions that take several steps."""

import secrets

from chieubai.api.context import Context
from chieubai.features.accounts import queries as accounts
from chieubai.features.accounts.passwords import hash_password
from chieubai.features.accounts.service import stand_up_everywhere
from chieubai.features.admin import queries
from chieubai.protocol.refusals import RefusedError
from chieubai.store.maintenance.unreadable import refund_if_unreadable
from chieubai.table.requests import CloseTable


async def ban(context: Context, player: int) -> None:
    for banned in await context.write(queries.set_banned, player, is_banned=True):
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
