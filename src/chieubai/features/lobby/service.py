"""Listing the tables, opening one, and finding a seat."""

import time
from contextlib import suppress
from functools import partial
from typing import Final

from msgspec import json

from chieubai.api.context import Context
from chieubai.features.lobby.bodies import Lobby, NewTable
from chieubai.protocol.commands import Sit
from chieubai.protocol.refusals import RefusedError
from chieubai.store import listings, players
from chieubai.table.person import Person
from chieubai.table.requests import SeatPlayer
from chieubai.table.seating import seat_host
from chieubai.table.settings import make_settings

LOBBY_TABLES: Final = 100
LOBBY_FRESH_SECONDS: Final = 0.5
_QUICK_PLAY_LOOKS_AT: Final = 500


async def encoded_lobby(context: Context) -> bytes:
    if time.monotonic() >= context.lobby[0]:
        listed = await context.read(listings.list_tables, only_public=True, limit=LOBBY_TABLES)
        context.lobby = (time.monotonic() + LOBBY_FRESH_SECONDS, json.encode(Lobby(tuple(listed))))
    return context.lobby[1]


async def open_table(context: Context, person: Person, wanted: NewTable) -> str:
    settings = make_settings(
        wanted.game,
        seats=wanted.seats,
        stake=wanted.stake,
        preset=wanted.preset,
        rules=wanted.rules,
        private=wanted.private,
        turn_seconds=wanted.turn_seconds,
    )
    context.new_tables.check(person.id)
    sit = Sit(id=1, position=0, chips=wanted.chips, auto_rebuy=wanted.auto_rebuy)
    set_up = partial(seat_host, person, sit, wanted.bots, wanted.level)
    code = await context.node.open_table(settings, set_up)
    context.lobby = (0.0, b"")
    return code


async def take_a_seat(context: Context, person: Person, game: str, stake: int) -> str | None:
    """At the player's own standard table, or else at the fullest public one that has room."""
    mine = (await context.read(players.holdings, person.id)).tables
    listed = await context.read(listings.list_tables, only_public=True, limit=_QUICK_PLAY_LOOKS_AT)
    with_room = [table for table in listed if len(table.people) < table.settings.seats]
    for table in (*mine, *sorted(with_room, key=lambda table: -len(table.people))):
        settings = table.settings
        is_standard = not (settings.rules or settings.private)
        if is_standard and (settings.game, settings.stake) == (game, stake):
            # The table may have filled or closed since the list was read.
            with suppress(RefusedError):
                await context.node.request(table.id, SeatPlayer(person))
                return table.id
    return None
