"""What the owner's pages call to make, download and restore backups."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from aiohttp import web

from chieubai.api.call import Call
from chieubai.api.routing import Route
from chieubai.features.accounts import abandoned, codes
from chieubai.features.admin.bodies import OwnerCode
from chieubai.features.backups import bodies, files, restoring
from chieubai.features.backups.restoring import RESTORING
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.store import admin_log
from chieubai.store.maintenance.backup_folder import KEPT, Backup, DiskFullError, id_of_room
from chieubai.store.players import SESSION_DAYS, Me, read_me


@Route("GET /api/admin/backups", "owner")
async def list_backups(call: Call) -> bodies.Backups:
    context = call.context
    is_sqlite = not context.database.is_shared
    return bodies.Backups(
        folder=str(context.backups.path.absolute()),
        room=await context.read(id_of_room),
        files=await asyncio.to_thread(context.backups.listing),
        failure=context.backups.failure,
        is_automatic=is_sqlite,
        is_damaged=bool(context.database.damage.found),
        may_download=await _may_download(call),
        may_restore=is_sqlite and restoring.is_on_own_computer(call.request),
        max_upload_bytes=files.MAX_UPLOAD_BYTES,
        days_kept=KEPT["daily"],
        guest_days=abandoned.guest_days(context),
        session_days=SESSION_DAYS,
    )


@Route("POST /api/admin/backups", "owner")
async def back_up(call: Call) -> bodies.Backups:
    call.context.heavy.check(call.actor)
    folder = call.context.backups
    with _explaining_failure():
        made = await folder.in_turn(partial(folder.make, "manual"))
    await call.context.write(admin_log.record, call.actor, "backup", detail=made.name)
    return await list_backups(call)


@Route("GET /api/admin/download", "owner", is_streamed=True)
async def download_room(call: Call) -> web.StreamResponse:
    return await _download(call, None, time.strftime("%Y-%m-%d-%H%M%S.sqlite3"))


@Route("GET /api/admin/backups/{name}", "owner", is_streamed=True)
async def download_backup(call: Call, name: str) -> web.StreamResponse:
    await _check_listed(call, name)
    return await _download(call, name, name)


@Route("POST /api/admin/host/choices", "anyone", admits_uninvited=True)
async def list_choices(call: Call, body: OwnerCode) -> bodies.HostChoices:
    if not await restoring.is_host(call, body.code):
        return bodies.HostChoices(None, (), False, (), files.MAX_UPLOAD_BYTES)
    context, loss = call.context, call.request.app[RESTORING].loss
    offered = await asyncio.to_thread(restoring.from_newest_whole, context.backups) if loss else ()
    return bodies.HostChoices(
        loss=loss,
        owners=await context.read(restoring.list_owners),
        may_restore=not context.database.is_shared,
        files=offered,
        max_upload_bytes=files.MAX_UPLOAD_BYTES,
    )


@Route("POST /api/admin/host/upload", "anyone", admits_uninvited=True)
async def upload(call: Call) -> Backup:
    """The body is the file, so an owner's code comes in a header."""
    await restoring.check_may_restore(call, call.request.headers.get("X-Owner-Code"))
    folder = call.context.backups
    with restoring.blaming_the_file(), folder.scratch() as scratch:
        await files.receive_file(call.request, folder, file := Path(scratch, "upload"))
        return await folder.in_turn(partial(folder.take_in, file))


@Route("POST /api/admin/host/restore", "anyone", admits_uninvited=True)
async def restore(call: Call, body: bodies.RestoreChoice) -> bodies.Reopening:
    await restoring.check_may_restore(call, body.code)
    await _check_listed(call, body.name)
    state = call.request.app[RESTORING]
    return bodies.Reopening(await restoring.restore(call.context, state, body.name))


@Route("POST /api/admin/host/new-room", "anyone", admits_uninvited=True)
async def start_new_room(call: Call, body: OwnerCode) -> bodies.Reopening:
    """The empty room that stands in for a lost one becomes the room."""
    await call.context.read(codes.check_owner_code, body.code)
    state = call.request.app[RESTORING]
    if not state.loss or state.is_staging or state.replacement:
        raise RefusedError("forbidden", "a new room takes the place only of one that is lost")
    restoring.reopen(call.context, state, state.stand_in, body.code)
    return bodies.Reopening(body.code)


@Route("POST /api/admin/host/carry-on", "anyone", admits_uninvited=True)
async def carry_on(call: Call, body: bodies.OwnerChoice) -> Me:
    if not await restoring.is_host(call, body.code):
        raise RefusedError("forbidden", "this works only on the room's own computer")
    call.set_session(await call.context.write(restoring.carry_on, body))
    return await call.context.read(read_me, body.owner)


async def _may_download(call: Call) -> bool:
    """A backup holds the folded cards of finished games, so it is for the operator alone."""
    return call.actor is None or await call.context.read(admin_log.has_claimed, call.actor)


async def _download(call: Call, backup: str | None, name: str) -> web.StreamResponse:
    if not await _may_download(call):
        raise RefusedError("forbidden", "only an owner who has used an owner's link can download")
    call.context.heavy.check(call.actor)
    folder = call.context.backups
    with _explaining_failure(), folder.scratch() as scratch:
        file = Path(scratch, "download")
        await folder.in_turn(partial(folder.copy_out, backup, file))
        await call.context.write(admin_log.record, call.actor, "download", detail=name)
        return await files.send_file(call, file, f"chieubai-{name}")


async def _check_listed(call: Call, name: str) -> None:
    if all(each.name != name for each in await asyncio.to_thread(call.context.backups.listing)):
        raise RefusedError("not_found", "there is no such backup")


@contextmanager
def _explaining_failure() -> Iterator[None]:
    try:
        yield
    except DiskFullError as error:
        raise RefusedError("disk_full", f"the backup failed: {error}") from None
    except StorageError as error:
        raise RefusedError("unavailable", f"the backup failed: {error}") from None
