"""Carries out a person's command at a table."""

from typing import assert_never

from chieubai.room import commands, hosting, play, seating
from chieubai.room.state import Person, Seat
from chieubai.room.table import Table


def carry_out(person: Person, command: commands.Command, table: Table, wallet: int | None) -> None:
    """Raises `RefusedError`, and then nothing has changed."""
    if isinstance(command, commands.Play):
        # Nearly every command is a move, and a class pattern is slower than this.
        play.move(table, table.seat_of(person.id), command.turn, command.move)
        return
    match command:
        case commands.Sit():
            seating.sit(table, person, command, wallet)
        case commands.Leave():
            if seat := table.find_seat(person.id):
                seating.leave(table, seat)
        case commands.Say():
            table.chat.say(person, command, table.env.unix_time())
        case commands.Report():
            table.reports.append(table.chat.report(person, command.line))
        case _:
            _carry_out_seated(table, table.seat_of(person.id), command, wallet)


def _carry_out_seated(
    table: Table, seat: Seat, command: commands.SeatedCommand, wallet: int | None
) -> None:
    match command:
        case commands.Ready():
            if not table.is_playing and seat.player:
                seating.set_presence(table, seat, "here")
                table.has_news = seat.player not in table.ready
                table.ready.add(seat.player)
        case commands.Configure():
            hosting.configure(table, seat, command)
        case commands.RemovePlayer():
            hosting.remove_player(table, seat, command.player)
        case commands.Rebuy():
            seating.rebuy(table, seat, command.to, wallet)
        case commands.SetAutoRebuy():
            seating.set_auto_rebuy(table, seat, command.on)
        case commands.SitOut():
            seating.set_presence(table, seat, "sitting_out")
        case commands.Back():
            seating.set_presence(table, seat, "here")
        case commands.AddBot():
            seating.add_bot(table, command.position, command.level)
        case commands.RemoveBot():
            seating.remove_bot(table, command.position)
        case _:
            assert_never(command)
