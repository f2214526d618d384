"""Carries out a person's command at a table."""

from typing import Final, assert_never

from chieubai.protocol import commands
from chieubai.protocol.refusals import RefusedError
from chieubai.table import host_commands, names, play, seating, waiting
from chieubai.table.formats import format_of
from chieubai.table.person import Person
from chieubai.table.state import Seat
from chieubai.table.table import Table

_REFUSED_TO_THE_REMOVED: Final = (commands.Say, commands.AddBot, commands.RemoveBot)
_REFUSED_TO_OUTSIDERS: Final = (
    commands.Configure,
    commands.RemovePlayer,
    commands.AddBot,
    commands.RemoveBot,
)


def carry_out(person: Person, command: commands.Command, table: Table) -> None:
    """Raises `RefusedError`, and then nothing has changed."""
    if isinstance(command, _REFUSED_TO_THE_REMOVED):
        seating.check_not_removed(table, person.id)
    format_of(table).check_command(table, person.id, command)
    match command:
        case commands.Play():
            play.move(table, table.seat_of(person.id), command.turn, command.move)
        case commands.Sit():
            seating.sit(table, person, command)
        case commands.Leave():
            if seat := table.find_seat(person.id):
                seating.leave(table, seat)
        case commands.Say():
            name = names.name_for(person, table.state, table.chat.lines)
            table.chat.say(table.id, person.id, name, command, table.env)
        case commands.Report():
            table.effects.append(table.chat.report(table.id, person, command, table.env))
        case _:
            _carry_out_seated(table, table.seat_of(person.id), command)


def _carry_out_seated(table: Table, seat: Seat, command: commands.SeatedCommand) -> None:
    if seat.must_leave and isinstance(command, _REFUSED_TO_OUTSIDERS):
        raise RefusedError("not_member", "you are no longer in this table's club")
    match command:
        case commands.Ready():
            last = table.state.deal.number if table.state.deal else 0
            if not table.is_playing and seat.player and command.after in (None, last):
                seat.set_presence("here")
                table.presence.mark_ready(seat.player)
        case commands.Configure():
            host_commands.configure(table, seat, command)
        case commands.RemovePlayer():
            host_commands.remove_player(table, seat, command.player)
        case commands.Rebuy():
            format_of(table).rebuy(table, seat, command.to)
        case commands.SetAutoRebuy():
            seat.auto_rebuy = command.on
            table.wallets.try_again()
        case commands.SetOwnPace():
            seat.wants_clock = command.clock
        case commands.SitOut():
            is_bound = format_of(table).binds_players(table)
            seat.set_presence("away" if is_bound else "sitting_out")
        case commands.Back():
            seat.set_presence("here")
        case commands.PlayOn():
            waiting.play_on(table)
        case commands.AddBot():
            seating.add_bot(table, command.position, command.level)
        case commands.RemoveBot():
            seating.remove_bot(table, command.position)
        case _:
            assert_never(command)
