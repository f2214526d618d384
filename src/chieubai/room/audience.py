"""The sockets at a table, and what each may see."""

from enum import IntEnum
from typing import Any, Final, Protocol

import msgspec
from msgspec import UNSET, Raw
from msgspec.structs import replace

from chieubai.games import AnyGame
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


# Looking a member up on an enum is slow, and these are needed for every socket at every move.
_GAME, _EVERYTHING = Reach.GAME, Reach.EVERYTHING


def tell(watcher: Watcher, message: ServerMessage) -> None:
    watcher.send(encode(message))


class Audience:
    def __init__(self) -> None:
        self.watchers: list[Watcher] = []
        self._deal_id: str | None = None
        self._was_playing = False
        self._game: AnyGame | None = None
        self._rules = Raw()
        self._log, self._logged = b"[]", 0
        self._seat_numbers: dict[int | None, int] = {}

    def _encoded_log(self, game: AnyGame) -> Raw:
        """A log only grows, so only its new events are encoded."""
        if events := game.events_since(self._logged):
            added = encode(events)
            self._log = b"%b,%b" % (self._log[:-1], added[1:]) if self._logged else added
            self._logged += len(events)
        return Raw(self._log)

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
            self._game, self._log, self._logged = game, b"[]", 0
            self._rules = Raw(encode(game.view(None).rules))
        # The end of a game can show cards that no event names.
        has_ended, self._was_playing = self._was_playing and not is_playing, is_playing

        # What is the same for everybody is encoded once.
        asker_reach = max(reach, for_asker)
        info: Any = Raw(encode(describe(table))) if asker_reach > _GAME else UNSET
        turned_up: Any = Raw(encode(revealed)) if revealed else UNSET
        log = self._encoded_log(game) if game else None
        promise: Any = table.promise or UNSET
        seq, turn, clock = table.seq, table.turn, _countdown(table, is_playing)

        for watcher in self.watchers:
            own_reach, view, openings = asker_reach if watcher is asker else reach, None, turned_up
            if not own_reach:
                continue
            is_new = own_reach is _EVERYTHING
            if game:
                number = self._seat_numbers.get(watcher.person.id) if watcher.person else None
                view = replace(game.view(number), log=log, rules=self._rules)
                if is_new or has_ended:
                    openings = [table.openings[card] for card in sorted(game.seen_by(number))]
            update = Update(
                seq,
                turn,
                clock,
                view,
                UNSET if own_reach is _GAME else info,
                ack if ack and watcher is asker else UNSET,
                promise if is_new else UNSET,
                openings,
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
        next_root=table.next_root,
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
