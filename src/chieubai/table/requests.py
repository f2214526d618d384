"""What the room asks of a table on behalf of someone without a socket there."""

from typing import TypeAlias

from msgspec import Struct

from chieubai.protocol.commands import Queue, Sit
from chieubai.protocol.refusals import RefusedError
from chieubai.table import dispatch, names, queueing, quick_play, seating
from chieubai.table.conditions import NoOtherSeat
from chieubai.table.economy import nearest_buy_in
from chieubai.table.formats import format_of
from chieubai.table.matches import EventNews
from chieubai.table.person import Person
from chieubai.table.table import Table


class SeatPlayer(Struct, frozen=True, tag=True):
    """Quick play's choice for the person."""

    person: Person
    condition: NoOtherSeat
    game: str
    stake: int

    def apply(self, table: Table) -> None:
        """The lobby's list may be out of date, so the table has the last word."""
        settings = table.state.settings
        is_same = (settings.game, settings.stake) == (self.game, self.stake)
        if not (is_same and quick_play.is_standard(settings) and quick_play.is_attended(table)):
            raise RefusedError("too_late", "that table has changed since it was listed")
        queueing.sit_in_turn(table, self.person, Sit(id=1))
        quick_play.expect(table, self.person.id)


class JoinTable(Struct, frozen=True, tag=True):
    """Sit down with the usual buy-in, or else queue, for the game and stake that the person saw.

    Play now gives a `condition`, and wants no place in a queue.
    """

    person: Person
    game: str
    stake: int
    condition: NoOtherSeat | None = None

    def apply(self, table: Table) -> None:
        player = self.person.id
        if table.state.settings.game != self.game and not table.find_seat(player):
            raise RefusedError("terms_changed", "that table now plays another game")
        # Somebody who is in the queue already keeps the buy-in that they chose.
        entry = table.find_queued(player)
        chips, auto_rebuy = (entry.chips, entry.auto_rebuy) if entry else (None, False)
        if chips is not None:
            chips = nearest_buy_in(format_of(table).buy_in(table), chips)
        way = Sit if self.condition else Queue
        wish = way(1, chips=chips, auto_rebuy=auto_rebuy, stake=self.stake)
        dispatch.carry_out(self.person, wish, table)
        if seat := table.find_seat(player):
            seat.set_presence("here")
            table.presence.expect(player, quick_play.ARRIVAL_SECONDS)


class ReturnToSeat(Struct, frozen=True, tag=True):
    """The player is on the way back, by Quick play if `is_quick`. This never buys in."""

    player: int
    is_quick: bool

    def apply(self, table: Table) -> None:
        seating.check_not_removed(table, self.player)
        table.seat_of(self.player).set_presence("here")
        if self.is_quick and quick_play.is_standard(table.state.settings):
            quick_play.expect(table, self.player)


class AwaitVisitors(Struct, frozen=True, tag=True):
    """Who may come within so many seconds: players, or visits by people with no name yet.

    The first deal then has its whole countdown. With 0 seconds, they are awaited no longer.
    """

    seconds: tuple[tuple[int | str, float], ...]

    def apply(self, table: Table) -> None:
        for who, seconds in self.seconds:
            table.presence.await_visitor(who, seconds)


class StandUp(Struct, frozen=True, tag=True):
    """With `only_between_games`, a player in a running game is refused instead of timed out.

    A game that waits for that player might never end, so it is void instead.
    """

    player: int
    only_between_games: bool

    def apply(self, table: Table) -> None:
        seat = table.find_seat(self.player)
        if seat and self.only_between_games and table.is_dealt(seat):
            if not (table.clocks.is_waiting or format_of(table).describe_solo(table)):
                raise RefusedError("in_game", f"finish the game at table {table.id} first")
            seating.void_game(table)
        seating.go(table, self.player)


class Dismiss(Struct, frozen=True, tag=True):
    """The player is no longer in the table's club. They may finish their game, and then leave."""

    player: int

    def apply(self, table: Table) -> None:
        if (seat := table.find_seat(self.player)) and table.is_dealt(seat):
            seat.must_leave = True
        else:
            seating.go(table, self.player)


class ForgetName(Struct, frozen=True, tag=True):
    player: int

    def apply(self, table: Table) -> None:
        seating.leave_queue(table, self.player)
        table.presence.forget_name(self.player)
        table.chat.forget(self.player)
        names.forget(self.player, table.state)


class CloseTable(Struct, frozen=True, tag=True):
    """A running game is void: everybody gets back the chips that they were dealt in with."""

    def apply(self, table: Table) -> None:
        seating.clear(table)


TableRequest: TypeAlias = (
    SeatPlayer
    | JoinTable
    | ReturnToSeat
    | AwaitVisitors
    | StandUp
    | Dismiss
    | ForgetName
    | CloseTable
    | EventNews
)
