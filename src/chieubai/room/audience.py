"""The sockets at a table, and what each may see."""

from enum import IntEnum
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


class Reach(IntEnum):
    """How much has changed for everybody."""

    NOTHING = 0
    GAME = 1
    TABLE = 2
    EVERYTHING = 3


def tell(watcher: Watcher, message: ServerMessage) -> None:
    watcher.send(encode(message))


class Audience:
    __slots__ = ("_deal_id", "_seat_numbers", "_was_playing", "watchers")

    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._deal_id: str | None = None
        self._was_playing = False
        self._seat_numbers: dict[int | None, int] = {}

    def tell_all(self, message: ServerMessage) -> None:
        data = encode(message)
        for watcher in self.watchers:
            watcher.send(data)

    def update(
        self,
        table: Table,
        reach: Reach,
        asker: Watcher | None,
        ack: int | None,
        asker_is_new: bool,
    ) -> None:
        """Send each socket its update; the asker gets one even if nothing has changed."""
        game, deal = table.game, table.state.deal
        revealed, table.revealed = table.revealed, []
        if deal and deal.id != self._deal_id:
            self._deal_id = deal.id
            self._seat_numbers = {dealt.player: n for n, dealt in enumerate(deal.players)}
            reach = Reach.EVERYTHING if reach else reach
        # The end of a game can show cards that no event names.
        shows_all = self._was_playing and not table.is_playing
        self._was_playing = table.is_playing
        clock = _countdown(table)
        info = describe(table) if reach >= Reach.TABLE or asker_is_new else None
        for watcher in self.watchers:
            is_asker = watcher is asker
            if not reach and not is_asker:
                continue
            is_new = reach is Reach.EVERYTHING or (is_asker and asker_is_new)
            number = self._seat_numbers.get(watcher.person.id) if watcher.person else None
            openings = revealed
            if game and (is_new or shows_all):
                openings = [table.openings[card] for card in sorted(game.seen_by(number))]
            update = Update(
                table.seq,
                table.turn,
                clock,
                game.view(number) if game else None,
                info if info and (is_new or reach is Reach.TABLE) else UNSET,
                ack if ack and is_asker else UNSET,
                table.promise if is_new and table.promise else UNSET,
                openings or UNSET,
            )
            watcher.send(encode(update))


def describe(table: Table) -> TableInfo:
    state, deal = table.state, table.state.deal
    short, needed = dealing.short_of(table)
    seats = tuple(
        SeatInfo(
            position=seat.position,
            name=seat.name,
            player=seat.player,
            bot=seat.bot,
            is_program=seat.is_program,
            chips=seat.chips,
            presence=seat.presence,
            is_online=seat.player is None or seat.player in table.online,
            is_short=any(seat is other for other in short) and not table.is_dealt(seat),
            is_ready=seat.player in table.ready,
            is_removed=seat.player in state.barred,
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
        removed=state.barred,
        seats=seats,
        spectators=table.nameless + len(table.online - {seat.player for seat in state.seats}),
        totals=state.totals,
        deal=DealInfo(deal.id, deal.number, deal.players) if deal else None,
        next_root=table.next_deck.root,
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
