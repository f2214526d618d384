"""The events' routes. A change answers with the id alone, as a crowd may be making it at once."""

from collections.abc import Callable
from typing import Annotated, Final

from sqlalchemy import Connection

from chieubai.api.call import Call
from chieubai.api.routing import Query, Route, RowCount
from chieubai.api.shares import current_caller
from chieubai.api.spreadsheet import CSV, XLSX, FileKind, Language, Plain
from chieubai.features.events import access, bodies, entering, lists, organising, round_views, views
from chieubai.features.events.event import UNFINISHED, Event
from chieubai.features.events.export import to_table
from chieubai.features.events.scheduler import Scheduler
from chieubai.features.events.settings import NewEvent, read_settings
from chieubai.protocol.refusals import RefusedError
from chieubai.store import admin_log
from chieubai.store.players import role_of

_EVENT: Final = "/api/events/{id:[0-9A-Za-z]{1,40}}"
_ROUND: Final = _EVENT + "/rounds/{round:[0-9]{1,4}}"
_REMOVAL: Final = _EVENT + "/removals/{player:[0-9]{1,15}}"

Top = Annotated[int | None, Query("How many standings and tables to list; all by default.")]
Step = Callable[[Connection, Event], object]


@Route("POST /api/events", "player", "Make an event", statuses=(201,))
async def create_event(call: Call, body: NewEvent) -> bodies.EventRef:
    context, env = call.context, call.context.node.env
    settings = read_settings(body, env.unix_time())
    context.new_tables.check(call.person.id)
    return bodies.EventRef(
        await context.write(organising.create, env, call.person.id, settings, body.club)
    )


@Route(f"GET {_EVENT}", "anyone", "Follow an event")
async def get_event(call: Call, id: str, top: Top) -> bodies.EventView:
    return await views.view(call.context, id, await call.find_player(), top)


@Route(f"GET {_ROUND}", "anyone", "The tables of one round")
async def get_round(call: Call, id: str, round: str) -> bodies.EventRound:
    return await call.context.read(round_views.read_round, id, await call.find_player(), int(round))


@Route(f"GET {_ROUND}/tables/{{number:[0-9]{{1,4}}}}", "anyone", "The games at one table")
async def get_games(call: Call, id: str, round: str, number: str) -> bodies.TableGames:
    asker = await call.find_player()
    return await call.context.read(round_views.read_games, id, asker, int(round), int(number))


@Route(f"GET {_EVENT}/csv", "anyone", "An event's standings as CSV", returns=CSV.media_type)
async def export_csv(call: Call, id: str, language: Language, dialect: Plain) -> bytes:
    return await _export(call, id, language, CSV)


@Route(f"GET {_EVENT}/xlsx", "anyone", "The standings as a workbook", returns=XLSX.media_type)
async def export_xlsx(call: Call, id: str, language: Language) -> bytes:
    return await _export(call, id, language, XLSX)


async def _export(call: Call, id: str, language: str, kind: FileKind) -> bytes:
    call.context.costly.check(current_caller())
    table = await call.context.read(to_table, id, await call.find_player(), language)
    kind.attach(call, f"giai-{id.upper()}")
    return await call.context.thread.run(lambda: kind.encode([table]))


@Route("GET /api/me/events", "player", "The events that you organise or have entered")
async def list_own_events(call: Call) -> bodies.EventList:
    return bodies.EventList(await call.context.read(lists.events_of, call.person.id))


@Route("GET /api/clubs/{id:[0-9A-Za-z]{1,40}}/events", "player", "A club's events, as a member")
async def list_club_events(call: Call, id: str) -> bodies.EventList:
    return bodies.EventList(await call.context.read(lists.events_at, id, call.person.id))


@Route("GET /api/players/{id:[0-9]{1,15}}/places", "anyone", "A player's places in events")
async def list_places(call: Call, id: str) -> bodies.EventPlaces:
    return bodies.EventPlaces(
        await call.context.read(lists.places_of, int(id), await call.find_player())
    )


@Route("POST /api/admin/events", "owner")
async def list_unfinished(call: Call, body: RowCount) -> list[bodies.EventSummary]:
    # The operator is no player, and no player has the id 0.
    return await call.context.read(lists.unfinished_events, call.actor or 0, body.limit)


@Route(f"POST {_EVENT}/entries", "player", "Enter an event, if you have not")
async def enter(call: Call, id: str) -> bodies.EventRef:
    return await _change(call, id, lambda db, event: entering.enter(db, event, call.person.id))


@Route(f"POST {_EVENT}/rematch", "player", "Play a match again, with the others who ask to")
async def play_again(call: Call, id: str) -> bodies.EventRef:
    """It answers with the new match, which is the same one for all."""
    context, player = call.context, call.person.id
    context.new_tables.check(player)

    event = await _take_step(
        call, id, lambda db, event: organising.play_again(db, event, context.node.env, player)
    )
    assert event.rematch is not None
    context.node.held.look_for_tables()
    return bodies.EventRef(event.rematch)


@Route(f"DELETE {_EVENT}/entries", "player", "Withdraw from an event")
async def withdraw(call: Call, id: str) -> bodies.EventRef:
    return await _change(call, id, lambda db, event: entering.withdraw(db, event, call.person.id))


@Route(f"POST {_EVENT}/ready", "player", "Say that you are ready for the next round")
async def set_ready(call: Call, id: str) -> bodies.EventRef:
    return await _change(call, id, lambda db, event: entering.set_ready(db, event, call.person.id))


@Route(f"PUT {_EVENT}", "player", "Change the settings before the start, as an organiser")
async def change_settings(call: Call, id: str, body: NewEvent) -> bodies.EventRef:
    """The club stays as it is."""
    settings = read_settings(body, call.context.node.env.unix_time())
    return await _organise(
        call, id, lambda db, event: organising.change_settings(db, event, settings)
    )


@Route(f"POST {_EVENT}/start", "player", "Seat the first round, as an organiser")
async def start(call: Call, id: str) -> bodies.EventRef:
    env = call.context.node.env
    return await _organise(call, id, lambda db, event: organising.start(db, event, env))


@Route(f"POST {_EVENT}/pause", "player", "Deal no more games for now, as an organiser")
async def pause(call: Call, id: str) -> bodies.EventRef:
    return await _organise(call, id, lambda _, event: organising.set_paused(event, is_paused=True))


@Route(f"POST {_EVENT}/resume", "player", "End a pause or a wait, as an organiser")
async def resume(call: Call, id: str) -> bodies.EventRef:
    return await _organise(call, id, organising.resume)


@Route(f"POST {_EVENT}/next-round", "player", "End a break, as an organiser")
async def end_break(call: Call, id: str, body: bodies.BreakEnd) -> bodies.EventRef:
    env = call.context.node.env
    return await _organise(
        call, id, lambda db, event: organising.end_break(db, event, env, body.after_round)
    )


@Route(f"POST {_EVENT}/end", "player", "End after the games being played, as an organiser")
async def end_early(call: Call, id: str) -> bodies.EventRef:
    return await _organise(call, id, lambda _, event: organising.end_early(event))


@Route(f"POST {_EVENT}/cancel", "player", "End with no result, as an organiser or an owner")
async def cancel(call: Call, id: str) -> bodies.EventRef:
    """An owner of the room can cancel any event, even one of a club that they are not in."""
    context, env, asker = call.context, call.context.node.env, call.person.id
    if call.person.is_program or await context.read(role_of, asker) != "owner":
        return await _organise(call, id, lambda _, event: organising.cancel(event, env))

    def as_owner(connection: Connection, event: Event) -> None:
        if event.state in UNFINISHED and asker not in event.organisers:
            admin_log.record(connection, asker, "cancel_event", detail=event.settings.table.name)
        organising.cancel(event, env)

    await _scheduler(call).change(id, as_owner)
    return bodies.EventRef(id.upper())


@Route(f"PUT {_EVENT}/deputy", "player", "Name a second organiser, as the first")
async def name_deputy(call: Call, id: str, body: bodies.Deputy) -> bodies.EventRef:
    return await _organise(
        call, id, lambda db, event: organising.name_deputy(db, event, call.person.id, body.player)
    )


@Route(f"PUT {_REMOVAL}", "player", "Remove a player, as an organiser")
async def remove(call: Call, id: str, player: str) -> bodies.EventRef:
    return await _organise(
        call, id, lambda db, event: entering.remove(db, event, call.person.id, int(player))
    )


@Route(f"DELETE {_REMOVAL}", "player", "Take back a removal, as an organiser")
async def readmit(call: Call, id: str, player: str) -> bodies.EventRef:
    return await _organise(call, id, lambda db, event: entering.readmit(db, event, int(player)))


def _scheduler(call: Call) -> Scheduler:
    return Scheduler(call.context.database, call.context.node, call.context.write)


async def _take_step(call: Call, id: str, step: Step) -> Event:
    def checked(connection: Connection, event: Event) -> None:
        access.check_visible(connection, event, call.person.id)
        step(connection, event)

    return await _scheduler(call).change(id, checked)


async def _change(call: Call, id: str, step: Step) -> bodies.EventRef:
    return bodies.EventRef((await _take_step(call, id, step)).id)


async def _organise(call: Call, id: str, step: Step) -> bodies.EventRef:
    def checked(connection: Connection, event: Event) -> None:
        if not access.authority_of(connection, event, call.person.id):
            raise RefusedError("not_organiser", "only an organiser of the event can do that")
        step(connection, event)

    return await _change(call, id, checked)
