"""Who may change a sheet: its token, replacing it, and finding a browser's sheets again."""

import re
from collections.abc import Sequence
from typing import Final

import msgspec
from msgspec import Raw, Struct
from sqlalchemy import Connection, select, update

from chieubai.features.sheets.bodies import TOKEN_PATTERN, KeptSheet, KeptSheets
from chieubai.features.sheets.sheet import SheetPlayer
from chieubai.protocol.refusals import RefusedError
from chieubai.store.players import hash_token
from chieubai.store.schema import sheets

MAX_REMEMBERED: Final = 60
"""As many tokens as fit well within a cookie's 4 KB."""


class _Outline(Struct):
    players: list[SheetPlayer]
    games: dict[int, Raw]


def sheet_id_of(token: str) -> str:
    """A keeper's link is the token alone. A first token hashes to the id; later ones name it."""
    sheet_id, dash, _ = token.partition("-")
    return sheet_id if dash else hash_token(token)[:16]


def check_keeper(connection: Connection, sheet_id: str, *tokens: str) -> None:
    """One of `tokens` must be the sheet's. The lock puts changes from several nodes in a line."""
    locking = select(sheets.c.token_hash).filter_by(id=sheet_id).with_for_update()
    token_hash = connection.scalar(locking)
    if token_hash is None:
        raise RefusedError("not_found", "no score sheet has that id")
    if token_hash not in map(hash_token, tokens):
        raise RefusedError("forbidden", "that is not this sheet's token")


def replace_token(connection: Connection, sheet_id: str, token: str, replacement: str) -> None:
    check_keeper(connection, sheet_id, token, replacement)
    if sheet_id_of(replacement) != sheet_id:
        raise RefusedError("bad_request", "a new token is the sheet's id, a dash and a secret")
    values = {"token_hash": hash_token(replacement)}
    connection.execute(update(sheets).filter_by(id=sheet_id).values(values))


def find_kept(connection: Connection, tokens: Sequence[str]) -> KeptSheets:
    """Sorts tokens into good and revoked, in their order. Those of no sheet are left out."""
    ids = {token: sheet_id_of(token) for token in tokens if re.fullmatch(TOKEN_PATTERN, token)}
    found = connection.execute(select(sheets).where(sheets.c.id.in_(ids.values())))
    rows = {row.id: row for row in found}
    answer = KeptSheets([], [])
    for token, sheet_id in ids.items():
        if (row := rows.get(sheet_id)) is None:
            continue
        if row.token_hash == hash_token(token):
            sheet = msgspec.json.decode(row.state, type=_Outline)
            names = [player.name for player in sheet.players]
            answer.sheets.append(KeptSheet(sheet_id, token, names, len(sheet.games)))
        else:
            answer.revoked.append(token)
    return answer
