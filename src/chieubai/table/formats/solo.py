"""A cash table where one person plays the room's bots. It goes at that person's pace."""

from chieubai.protocol.messages import SoloInfo
from chieubai.table.formats.cash import Cash
from chieubai.table.state import Seat
from chieubai.table.table import Action, Table


def is_solo(table: Table) -> bool:
    """A program counts on the clock, and somebody who is leaving is played out."""
    seats, lone = table.state.seats, None
    for seat in seats:
        if seat.player is not None:
            if lone or seat.is_program or seat.presence == "leaving":
                return False
            lone = seat
    return lone is not None and len(seats) > 1


class Solo(Cash):
    expects_pings = True

    def must_wait(self, table: Table) -> bool:
        return not table.presence.is_looking(table.seated[0])

    def describe_solo(self, table: Table) -> SoloInfo:
        return SoloInfo(table.seated[0], table.people[0].wants_clock, table.clocks.is_waiting)

    def welcome(self, table: Table, seat: Seat, *, is_new_socket: bool) -> None:
        """A new socket may replace one that died unnoticed, while the clock ran."""
        if is_new_socket:
            table.clocks.renew_turn()

    def note_time_out(self, table: Table, seat: Seat) -> None:
        """Being away spares other people a wait, and here there are none."""

    def plan(self, table: Table) -> None:
        table.clocks.set_pace(is_solo=True, times_turns=table.people[0].wants_clock)
        self._plan_seats(table, kept_for=table.env.pace.paused_seat)
        if table.seated[0] not in table.presence.ready:
            table.clocks.cancel_deal()
        elif not table.is_playing:
            self._plan_deal(table)

    def follow_up(self, table: Table) -> Action | None:
        if (seat := table.people[0]).presence == "away":
            return lambda _: seat.set_presence("here")
        return super().follow_up(table)
