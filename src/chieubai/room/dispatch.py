"""Carries out a person's command at a table."""

from typing import assert_never

from chieubai.room import commands, play, seating
from chieubai.room.state import Person
from chieubai.room.table import Table


def carry_out(table: Table, person: Person, command: commands.Command, wallet: int | None) -> None:
    """Raises `RefusedError`, and then nothing has changed."""
    if isinstance(command, commands.Sit):
        seating.sit(table, person, command, wallet)
        return
    if isinstance(command, commands.Leave) and not table.find_seat(person.id):
        return
    seat = table.seat_of(person.id)
    match command:
        case commands.Play():
            play.move(table, seat, command.turn, command.move)
        case commands.Ready():
            if not table.is_playing:
                seating.set_presence(table, seat, "here")
                table.has_news = person.id not in table.ready
                table.ready.add(person.id)
        case commands.Leave():
            seating.leave(table, seat)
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
