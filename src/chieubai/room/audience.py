"""The sockets at a table, and what each may see."""

from enum import IntEnum
from typing import Any, Final, Protocol

import msgspec
from msgspec import UNSET, Raw
from msgspec.structs import replace

from chieubai.games.base import AnyGame
from chieubai.room import dealing, schedule
from chieubai.room.state import Person
from chieubai.room.table import Table
from chieubai.room.updates import (
    Countdown,
    DealInfo,
    Extras,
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


# Looking a member up on an enum is slow, and these are needed for every socket at every move.
_GAME, _EVERYTHING = Reach.GAME, Reach.EVERYTHING


def tell(watcher: Watcher, message: ServerMessage) -> None:
    watcher.send(encode(message))


class Audience:
    """An update is joined from JSON: what all get, a seat's own part of the view, and extras."""

    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._deal_id: str | None = None
        self._was_playing = False
        self._game: AnyGame | None = None
        self._fixed_fields: dict[str, object] = {}
        self._events_sent = 0
        self._seat_numbers: dict[int | None, int] = {}

    def tell_all(self, message: ServerMessage) -> None:
        data = encode(message)
        for watcher in self.watchers:
            watcher.send(data)

    def update(
        self, table: Table, reach: Reach, asker: Watcher | None, ack: int | None, for_asker: Reach
    ) -> None:
        """Send each socket its update. The asker's reaches at least as far as `for_asker`."""
        game, deal, is_playing = table.game, table.state.deal, table.is_playing
        revealed, table.revealed = table.revealed, []
        if deal and deal.id != self._deal_id:
            self._deal_id = deal.id
            self._seat_numbers = {dealt.player: n for n, dealt in enumerate(deal.players)}
            reach = Reach.EVERYTHING if reach else reach
        if game and game is not self._game:
            self._game, self._events_sent = game, 0
            left_out = dict.fromkeys(game.own_fields(None), UNSET)
            self._fixed_fields = {**left_out, "rules": Raw(encode(game.common_view().rules))}
        # The end of a game can show cards that no event names.
        has_ended, self._was_playing = self._was_playing and not is_playing, is_playing

        asker_reach = for_asker if for_asker > reach else reach
        info: Any = Raw(encode(describe(table))) if asker_reach > _GAME else UNSET
        turned_up: Any = Raw(encode(revealed)) if revealed else UNSET
        promise: Any = table.promise or UNSET
        is_same_for_all = reach is not _EVERYTHING and not has_ended
        usual_end = _end(Extras(table=info if reach > _GAME else UNSET, openings=turned_up))
        log_start = 0 if reach is _EVERYTHING else self._events_sent
        usual_start, events = self._start(table, is_playing, log_start)
        if reach:
            self._events_sent = events

        for watcher in self.watchers:
            is_asker = watcher is asker
            own_reach = asker_reach if is_asker else reach
            if not own_reach:
                continue
            number = self._seat_numbers.get(watcher.person.id) if watcher.person else None
            start, end = usual_start, usual_end
            if is_asker or not is_same_for_all:
                is_whole, openings = own_reach is _EVERYTHING, turned_up
                if is_whole and log_start:
                    start, _ = self._start(table, is_playing, 0)
                if game and (is_whole or has_ended):
                    openings = [table.openings[card] for card in sorted(game.seen_by(number))]
                extras = Extras(
                    table=UNSET if own_reach is _GAME else info,
                    ack=ack if ack and is_asker else UNSET,
                    promise=promise if is_whole else UNSET,
                    openings=openings,
                )
                end = _end(extras)
            own = encode(game.own_fields(number))[1:] if game else b""
            watcher.send(b"".join((start, own, end)))

    def _start(self, table: Table, is_playing: bool, log_start: int) -> tuple[bytes, int]:
        """An update up to the seat's own fields, and the length of the game's log."""
        game, clock = table.game, _countdown(table, is_playing)
        if game is None:
            return encode(Update(table.seq, table.turn, clock, 0, None))[:-1], 0
        events = game.events_since(log_start)
        view = replace(game.common_view(), log=events, **self._fixed_fields)
        update = encode(Update(table.seq, table.turn, clock, log_start, view))
        return update[:-2] + b",", log_start + len(events)


def _end(extras: Extras) -> bytes:
    encoded = encode(extras)
    return b"}" if encoded == b"{}" else b"," + encoded[1:]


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


def _countdown(table: Table, is_playing: bool) -> Countdown | None:
    if is_playing:
        total = schedule.turn_seconds(table)
        ends = table.turn_started + total
    elif table.deal_at is not None:
        total, ends = table.deal_wait, table.deal_at
    else:
        return None
    return Countdown(max(round((ends - table.env.now()) * 1000), 0), round(total * 1000))
