"""Score sheets. Whoever has a sheet's id may read it; only its token changes it."""

import secrets

import msgspec
from sqlalchemy import Connection, delete, insert, select, update

from chieubai.features.sheets.sheet import Change, Sheet, apply_change
from chieubai.protocol.refusals import RefusedError
from chieubai.store.players import hash_token
from chieubai.store.schema import sheet_changes, sheets


def create_sheet(connection: Connection, sheet: Sheet) -> tuple[str, str]:
    """Return the id and the token."""
    token = secrets.token_hex(16)
    # A keeper's link is then the token alone, and a mistyped one leads to no sheet at all.
    sheet_id = hash_token(token)[:16]
    row = {"id": sheet_id, "token_hash": hash_token(token), **_columns(sheet)}
    connection.execute(insert(sheets), row)
    return sheet_id, token


def sheet_version(connection: Connection, sheet_id: str) -> int | None:
    version: int | None = connection.scalar(select(sheets.c.version).filter_by(id=sheet_id))
    return version


def load_sheet(connection: Connection, sheet_id: str) -> Sheet:
    state = connection.scalar(select(sheets.c.state).where(sheets.c.id == sheet_id))
    if state is None:
        raise RefusedError("not_found", "no score sheet has that id")
    return msgspec.json.decode(state, type=Sheet)


def change_sheet(
    connection: Connection, sheet_id: str, token: str, change_id: str, change: Change
) -> Sheet:
    """Make the change, unless one with its id has been made before."""
    sheet = _load_as_keeper(connection, sheet_id, token)
    mark = {"sheet": sheet_id, "id": change_id}
    if connection.execute(select(sheet_changes).filter_by(**mark)).first():
        return sheet
    sheet = apply_change(sheet, change)
    connection.execute(insert(sheet_changes), mark)
    connection.execute(update(sheets).filter_by(id=sheet_id).values(_columns(sheet)))
    return sheet


def delete_sheet(connection: Connection, sheet_id: str, token: str) -> None:
    _load_as_keeper(connection, sheet_id, token)
    connection.execute(delete(sheet_changes).filter_by(sheet=sheet_id))
    connection.execute(delete(sheets).filter_by(id=sheet_id))


def _load_as_keeper(connection: Connection, sheet_id: str, token: str) -> Sheet:
    # The lock puts changes that reach several nodes at once in a line.
    locking = select(sheets.c.token_hash).filter_by(id=sheet_id).with_for_update()
    token_hash = connection.scalar(locking)
    sheet = load_sheet(connection, sheet_id)
    if token_hash != hash_token(token):
        raise RefusedError("forbidden", "that is not this sheet's token")
    return sheet


def _columns(sheet: Sheet) -> dict[str, object]:
    state = msgspec.json.encode(sheet).decode()
    return {"version": sheet.version, "state": state}
