"""The sockets at a table, and what each may see."""

from collections.abc import Collection
from enum import IntEnum
from typing import Any, Final, Protocol

import msgspec
from msgspec import UNSET, Raw
from msgspec.structs import replace

from chieubai.protocol.messages import ServerMessage, Update
from chieubai.runtime.describing import countdown, describe
from chieubai.table.person import Person
from chieubai.table.table import Table

MAX_SUBSCRIBERS: Final = 200
SOCKETS_A_SEAT: Final = 4
"""What a seated player may keep open at a table that has its fill of sockets."""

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


# Looking a member up on an enum is slow, and these are needed for every socket at every move.
_GAME, _EVERYTHING = Scope.GAME, Scope.EVERYTHING


def send(subscriber: Subscriber, message: ServerMessage) -> None:
    subscriber.send(_encode(message))


def _player_of(subscriber: Subscriber) -> int | None:
    return subscriber.person.id if subscriber.person else None


class Subscribers(list[Subscriber]):
    """Cards reach a socket from here alone: in its seat's view, and as openings of those seen."""

    def __init__(self) -> None:
        self._deal_id: str | None = None
        self._seat_numbers: dict[int | None, int] = {}
        self._rules = Raw()
        self._was_playing = False
        self._events_sent = 0
        self._dismissed: Collection[int | None] = ()

    def admit(self, newcomer: Subscriber, table: Table) -> Subscriber | None:
        """Returns the socket that there is no room for, which is never a seated player's newest."""
        self.append(newcomer)
        if len(self) <= MAX_SUBSCRIBERS:
            return None
        seated, player = {seat.player for seat in table.people}, _player_of(newcomer)
        own = [each for each in self if _player_of(each) == player]
        if player not in seated:
            surplus = newcomer
        elif len(own) > SOCKETS_A_SEAT:
            surplus = own[0]
        elif len(self) > MAX_SUBSCRIBERS + SOCKETS_A_SEAT * table.state.settings.seats:
            # Those who have stood up keep their sockets, so the total needs a bound of its own.
            watching = [each for each in self if _player_of(each) not in seated]
            surplus = watching[-1] if watching else self[0]
        else:
            return None
        self.remove(surplus)
        return surplus

    def drop_dismissed(self, table: Table) -> None:
        """Somebody who had to leave with their game connects again, and is refused if need be."""
        before = self._dismissed
        self._dismissed = [seat.player for seat in table.state.seats if seat.must_leave] or ()
        for subscriber in [*self] if before else ():
            if (player := _player_of(subscriber)) in before and player not in self._dismissed:
                subscriber.close()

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
        game, deal, proof, is_playing = table.game, table.state.deal, table.proof, table.is_playing
        if game and deal and deal.id != self._deal_id:
            self._deal_id, self._events_sent = deal.id, 0
            self._seat_numbers = {dealt.player: n for n, dealt in enumerate(deal.players)}
            self._rules = Raw(_encode(game.common_view().rules))
            scope = _EVERYTHING if scope else scope
        # The end of a game can show cards that no event names.
        has_ended, self._was_playing = self._was_playing and not is_playing, is_playing
        revealed = proof.take_turned_up() if proof else None

        asker_scope, clock = max(scope, wanted), countdown(table)
        info = describe(table) if asker_scope > _GAME else UNSET
        promise: Any = proof.commitment if proof else UNSET
        sent, common = self._events_sent, None
        if game:
            common = replace(game.common_view(), log=game.events_since(sent), rules=self._rules)
            self._events_sent += len(common.log) if scope else 0

        for subscriber in self:
            own_scope = asker_scope if subscriber is asker else scope
            if not own_scope:
                continue
            seat = self._seat_numbers.get(subscriber.person.id) if subscriber.person else None
            is_whole, view, openings = own_scope is _EVERYTHING, None, revealed or UNSET
            if game and common and proof:
                view = game.view(seat) if is_whole else replace(common, **game.own_fields(seat))
                if is_whole or has_ended:
                    openings = [proof.openings[card] for card in sorted(game.seen_by(seat))]
            update = Update(
                seq,
                table.turn,
                clock,
                sent if view and not is_whole else 0,
                view,
                table=UNSET if own_scope is _GAME else info,
                ack=ack if ack and subscriber is asker else UNSET,
                promise=promise if is_whole else UNSET,
                openings=openings,
            )
            subscriber.send(_encode(update))
