"""The sockets at a table, and what each may see."""

from typing import Final, Protocol

import msgspec
from msgspec import UNSET

from chieubai.room import dealing, schedule
from chieubai.room.state import Person
from chieubai.room.table import Table
from chieubai.room.updates import (
    Countdown,
    DealInfo,
    SeatInfo,
    ServerMessage,
    TableInfo,
    Update,
)

encode: Final = msgspec.json.Encoder().encode


class Watcher(Protocol):
    """One socket. `person` is None for a visitor who has not picked a name."""

    person: Person | None

    def send(self, message: bytes) -> None:
        """Never waits and never raises."""

    def close(self) -> None: ...


def tell(watcher: Watcher, message: ServerMessage) -> None:
    watcher.send(encode(message))


def send_updates(
    table: Table,
    watchers: list[Watcher],
    *,
    with_table: bool,
    asker: Watcher | None = None,
    ack: int | None = None,
) -> None:
    info = describe(table) if with_table else UNSET
    clock, game, deal = _countdown(table), table.game, table.state.deal
    numbers = {player.player: n for n, player in enumerate(deal.players)} if deal else {}
    for watcher in watchers:
        number = numbers.get(watcher.person.id) if watcher.person else None
        view = game.view(number) if game else None
        answers = ack if ack and watcher is asker else UNSET
        watcher.send(encode(Update(table.seq, table.turn, clock, view, info, answers)))


def describe(table: Table) -> TableInfo:
    state, deal = table.state, table.state.deal
    short, needed = dealing.short_of(table)
    seats = tuple(
        SeatInfo(
            position=seat.position,
            name=seat.name,
            player=seat.player,
            bot=seat.bot,
            chips=seat.chips,
            presence=seat.presence,
            is_online=seat.player is None or seat.player in table.online,
            is_short=any(seat is other for other in short) and not table.is_dealt(seat),
            is_ready=seat.player in table.ready,
            auto_rebuy=seat.auto_rebuy,
        )
        for seat in state.seats
    )
    return TableInfo(
        id=table.id,
        settings=state.settings,
        buy_in=table.buy_in,
        chips_needed=needed,
        host=state.host,
        seats=seats,
        deal=DealInfo(deal.id, deal.number, deal.players) if deal else None,
    )


def _countdown(table: Table) -> Countdown | None:
    if table.is_playing:
        total = schedule.turn_seconds(table)
        ends = table.turn_started + total
    elif table.deal_at is not None:
        total, ends = table.deal_wait, table.deal_at
    else:
        return None
    return Countdown(max(round((ends - table.env.now()) * 1000), 0), round(total * 1000))
