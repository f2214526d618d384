"""Putting a backup in the room's place, which takes one stop and start within the process.

Whoever restores a file chooses everything in the room, its sessions included. So this is for
the host, who could replace the room's files anyway, and not for every owner.
"""

import hmac
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from aiohttp import web
from sqlalchemy import Connection, select

from chieubai.api import peer
from chieubai.api.call import Call
from chieubai.api.context import Context
from chieubai.features.accounts import codes
from chieubai.features.admin import room
from chieubai.features.admin.bodies import Claim
from chieubai.features.admin.queries import has_owner
from chieubai.features.backups.bodies import OwnerChoice, RoomOwner
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.store import admin_log, players, schema
from chieubai.store.damage import DamageError, find_damage
from chieubai.store.database import Database
from chieubai.store.maintenance.backup_folder import Backup, BackupFolder, DiskFullError
from chieubai.store.maintenance.room_files import Loss, open_read_only, remove_database
from chieubai.store.migrate import NewerSchemaError


class Restoring:
    """What the process remembers from one opening of the room to the next."""

    def __init__(self, data: Path) -> None:
        self.loss: Loss | None = None
        """While there is one, the server runs on an empty room in the file `stand_in`."""
        self.stand_in, self.staged = data / "stand-in.sqlite3", data / "restoring.sqlite3"
        self.replacement: Path | None = None
        """The file that takes the room's place once the server has stopped."""
        self.host_code = ""
        """The owner's code that the latest restore gave to the host."""
        self.is_staging = False

    @property
    def is_under_way(self) -> bool:
        return bool(self.loss or self.replacement)


RESTORING: Final = web.AppKey("restoring", Restoring)


async def is_host(call: Call, code: str | None) -> bool:
    """Refuses anybody who has neither an owner's code nor an owner's session."""
    if code is not None:
        await call.context.read(codes.check_owner_code, code)
        given, own = code.encode(errors="replace"), call.request.app[RESTORING].host_code.encode()
        if hmac.compare_digest(given, own) or not await call.context.read(has_owner):
            return True
    else:
        player = await call.find_player()
        if player is None or await call.context.read(players.role_of, player) != "owner":
            raise RefusedError("forbidden", "this takes an owner, or an owner's link")
    return is_on_own_computer(call.request)


def is_on_own_computer(request: web.Request) -> bool:
    own_address = request.get_extra_info("sockname", ("",))[0]
    # Linux connects to any of its loopback addresses, such as 127.0.1.1, from the first of them.
    return request.remote in (own_address, "127.0.0.1") and not peer.is_relayed(request)


async def check_may_restore(call: Call, code: str | None) -> None:
    if not await is_host(call, code):
        raise RefusedError("forbidden", "a room with an owner is restored on its own computer")
    if call.context.database.is_shared:
        raise RefusedError("forbidden", "a PostgreSQL room is restored with `chieubai restore`")


def list_owners(connection: Connection) -> tuple[RoomOwner, ...]:
    kept = schema.players.c
    owners = select(kept.id, kept.name, kept.avatar).filter_by(role="owner").order_by(kept.id)
    return tuple(RoomOwner(*row) for row in connection.execute(owners))


def carry_on(connection: Connection, choice: OwnerChoice) -> str:
    """Spend the code to be one of the room's owners, and return the token of their new session."""
    if players.role_of(connection, choice.owner) != "owner":
        raise RefusedError("not_found", "that player is not an owner")
    room.claim(connection, choice.owner, Claim(choice.code))
    return players.open_session(connection, choice.owner)


def from_newest_whole(folder: BackupFolder) -> tuple[Backup, ...]:
    """The folder's backups, from the newest that is whole. Those of an empty room come last."""
    backups = sorted(folder.listing(), key=lambda backup: not backup.players)
    for number, backup in enumerate(backups):
        with closing(open_read_only(folder.path / backup.name)) as copy:
            if not find_damage(copy):
                return tuple(backups[number:])
    return ()


async def restore(context: Context, restoring: Restoring, name: str) -> str:
    """Returns an owner's code for the restored room. A failure leaves the present one running."""
    if restoring.is_staging or restoring.replacement:
        raise RefusedError("being_repaired", "another restore is under way")
    restoring.is_staging = True
    try:
        with blaming_the_file():
            code = await context.backups.in_turn(
                partial(_stage, context.backups, name, restoring.staged)
            )
    finally:
        restoring.is_staging = False
    reopen(context, restoring, restoring.staged, code)
    return code


def reopen(context: Context, restoring: Restoring, replacement: Path, code: str) -> None:
    restoring.replacement, restoring.host_code = replacement, code
    context.stopping.set()


@contextmanager
def blaming_the_file() -> Iterator[None]:
    """Turns a failure to read or copy a backup into a refusal that names the cause."""
    try:
        yield
    except DiskFullError as error:
        raise RefusedError("disk_full", str(error)) from None
    except NewerSchemaError as error:
        raise RefusedError("newer_backup", str(error)) from None
    except StorageError as error:
        fault = "is damaged, or is no backup" if isinstance(error, DamageError) else "is of no use"
        raise RefusedError("bad_backup", f"the file {fault}: {error}") from None


def _stage(folder: BackupFolder, name: str, staged: Path) -> str:
    def finish(connection: Connection) -> str:
        for table in schema.metadata.sorted_tables:
            connection.execute(select(table).limit(1)).all()
        admin_log.record(connection, None, "restore", detail=name)
        return codes.issue_owner_code(connection)

    remove_database(staged)
    folder.copy_out(name, staged)
    # It is migrated here, so that a backup which will not open never displaces the room.
    with closing(Database(staged)) as database:
        database.upgrade()
        return database.write_now(finish)
