"""The sockets at a table, and what each may see."""

from enum import IntEnum
from typing import Any, Final, Protocol

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from chieubai.protocol.messages import ServerMessage, Update
from chieubai.runtime.describing import countdown, describe
from chieubai.table.person import Person
from chieubai.table.table import Table

_encode: Final = msgspec.json.Encoder().encode


class Subscriber(Protocol):
    """One socket. `person` is None for a visitor who has not picked a name."""

    person: Person | None

    def send(self, message: bytes) -> None:
        """Never waits and never raises."""

    def close(self) -> None: ...


class Scope(IntEnum):
    """How much an update carries."""

    NOTHING = 0
    GAME = 1
    TABLE = 2
    EVERYTHING = 3


def send(subscriber: Subscriber, message: ServerMessage) -> None:
    subscriber.send(_encode(message))


class Subscribers(list[Subscriber]):
    """Cards reach a socket from here alone: in its seat's view, and as openings of those seen."""

    def __init__(self) -> None:
        self._deal_id: str | None = None
        self._seat_numbers: dict[int | None, int] = {}
        self._was_playing = False
        self._events_sent = 0

    def send_all(self, message: ServerMessage) -> None:
        data = _encode(message)
        for subscriber in self:
            subscriber.send(data)

    def update(
        self,
        table: Table,
        seq: int,
        scope: Scope,
        asker: Subscriber | None,
        ack: int | None,
        wanted: Scope,
    ) -> None:
        """Send each socket its update. The asker's has at least the scope that it `wanted`."""
        game, deal, is_playing = table.game, table.state.deal, table.is_playing
        if deal and deal.id != self._deal_id:
            self._deal_id, self._events_sent = deal.id, 0
            self._seat_numbers = {dealt.player: n for n, dealt in enumerate(deal.players)}
            scope = Scope.EVERYTHING if scope else scope
        # The end of a game can show cards that no event names.
        has_ended, self._was_playing = self._was_playing and not is_playing, is_playing
        revealed, table.revealed = table.revealed, []

        asker_scope, clock = max(scope, wanted), countdown(table)
        info = describe(table) if asker_scope > Scope.GAME else UNSET
        promise: Any = table.promise or UNSET
        common = game.common_view() if game else None
        new_events = game.events_since(self._events_sent) if game else ()

        for subscriber in self:
            own_scope = asker_scope if subscriber is asker else scope
            if not own_scope:
                continue
            seat = self._seat_numbers.get(subscriber.person.id) if subscriber.person else None
            is_whole = own_scope is Scope.EVERYTHING
            view, log_start, openings = None, 0, revealed or UNSET
            if game and common:
                log_start, log = (0, game.log) if is_whole else (self._events_sent, new_events)
                view = replace(common, log=log, **game.own_fields(seat))
                if is_whole or has_ended:
                    openings = [table.openings[card] for card in sorted(game.seen_by(seat))]
            update = Update(
                seq,
                table.turn,
                clock,
                log_start,
                view,
                table=UNSET if own_scope is Scope.GAME else info,
                ack=ack if ack and subscriber is asker else UNSET,
                promise=promise if is_whole else UNSET,
                openings=openings,
            )
            subscriber.send(_encode(update))
        if scope:
            self._events_sent += len(new_events)
