"""Carries out a person's command at a table."""

from typing import Final, assert_never, get_args

from chieubai.protocol import commands
from chieubai.protocol.refusals import RefusedError
from chieubai.table import (
    host_commands,
    names,
    pausing,
    play,
    queueing,
    seating,
    terms,
    turn_time,
    waiting,
)
from chieubai.table.formats import format_of
from chieubai.table.person import Person
from chieubai.table.state import Seat
from chieubai.table.table import Table

_REFUSED_TO_THE_REMOVED: Final = (
    commands.Say,
    commands.ShowCards,
    commands.AskForPause,
    commands.AddBot,
    commands.RemoveBot,
)
_HOST_COMMANDS: Final = get_args(commands.HostCommand)
_REFUSED_TO_OUTSIDERS: Final = (*_HOST_COMMANDS, commands.AddBot, commands.RemoveBot)


def carry_out(person: Person, command: commands.Command, table: Table) -> None:
    """Raises `RefusedError`, and then nothing has changed."""
    if isinstance(command, _REFUSED_TO_THE_REMOVED):
        seating.check_not_removed(table, person.id)
    format_of(table).check_command(table, person.id, command)
    seat = table.find_seat(person.id)
    if seat and seat.must_leave and isinstance(command, _REFUSED_TO_OUTSIDERS):
        raise RefusedError("not_member", "you are no longer in this table's club")
    match command:
        case commands.Play():
            play.move(table, table.seat_of(person.id), command.turn, command.move)
        case commands.ShowCards():
            play.show_cards(table, person.id, command.deal)
        case commands.Sit():
            queueing.sit_in_turn(table, person, command)
        case commands.Queue():
            queueing.join(table, person, command)
        case commands.AcceptStake():
            is_new = terms.accept(table, person.id, command.stake)
            if is_new and seat and command.stake == table.state.settings.stake:
                _carry_out_seated(table, seat, commands.Ready(command.id))
        case commands.Leave():
            seating.go(table, person.id)
        case commands.AskForPause():
            pausing.ask(table, person.id)
        case commands.Say():
            name = names.name_for(person, table.state, table.chat.lines)
            table.chat.say(table.state, person.id, name, command, table.env)
        case commands.Report():
            table.effects.append(table.chat.report(table.id, person, command, table.env))
        case _ if isinstance(command, commands.HostCommand):
            host_commands.carry_out(table, person.id, command)
        case _:
            _carry_out_seated(table, table.seat_of(person.id), command)


def _carry_out_seated(table: Table, seat: Seat, command: commands.SeatedCommand) -> None:
    match command:
        case commands.Ready():
            last = table.state.deal.number if table.state.deal else 0
            is_timely = not table.is_playing and command.after in (None, last)
            if is_timely and seat.player and table.has_accepted(seat):
                seat.set_presence("here")
                table.presence.mark_ready(seat.player)
        case commands.MoreTime():
            turn_time.lengthen(table, seat, command.turn)
        case commands.StandIn():
            play.call_stand_in(table, seat, command.deal)
        case commands.Rebuy():
            format_of(table).rebuy(table, seat, command.to)
        case commands.SetAutoRebuy():
            seat.auto_rebuy = command.on
            table.wallets.try_again()
        case commands.SetOwnPace():
            seat.wants_clock = command.clock
        case commands.SitOut():
            is_bound = format_of(table).binds_players(table)
            seat.set_presence("away" if is_bound or seat.has_stand_in else "sitting_out")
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
