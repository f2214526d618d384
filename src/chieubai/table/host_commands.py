"""What only the host may do. What would upset a running game waits for the next deal."""

from typing import Final, assert_never

from msgspec.structs import replace

from chieubai.protocol import commands
from chieubai.protocol.refusals import RefusedError
from chieubai.table import hosting, pausing, placing, seating, splitting, terms, turn_time
from chieubai.table.state import Coming
from chieubai.table.table import Table

MAX_BARRED: Final = 100


def carry_out(table: Table, host: int, command: commands.HostCommand) -> None:
    # Somebody may have lost the role while they had the settings open.
    if not (isinstance(command, commands.Adjusting) and table.presence.adjusting == host):
        hosting.check_host(table, host)
    coming = table.state.coming or Coming()
    match command:
        case commands.Configure():
            _configure(table, host, coming, command)
        case commands.Place(player=player, position=position):
            placing.check(table, player, position)
            others = (it for it in coming.placings if it[0] != player and it[1] != position)
            _plan(table, replace(coming, placings=(*others, (player, position))))
        case commands.Split():
            splitting.check(table)
            if table.state.coming or splitting.moves_a_hand(table):
                _plan(table, replace(coming, is_split=True))
            else:
                splitting.split(table)
        case commands.CancelComing():
            _plan(table, Coming())
        case commands.Adjusting():
            table.presence.set_adjusting(host if command.on else None)
        case commands.Pause():
            pausing.pause(table)
        case commands.Resume():
            pausing.resume(table)
        case commands.SetUnhurried():
            turn_time.set_unhurried(table, command.player)
        case commands.RemovePlayer():
            _remove_player(table, host, command.player)
        case _:
            assert_never(command)


def make_changes(table: Table) -> None:
    """Carry out what is `coming`, between games."""
    coming, table.state.coming = table.state.coming or Coming(), None
    if coming.settings:
        terms.adopt(table, coming.settings)
    terms.drop_spare_consent(table)
    for player, position in coming.placings:
        placing.place(table, player, position)
    if coming.is_split:
        splitting.split(table)
    for seat in table.people:
        if not table.has_accepted(seat):
            table.presence.forget_ready(seat.player)


def _configure(table: Table, host: int, coming: Coming, command: commands.Configure) -> None:
    old, new = table.state.settings, terms.read(table, command)
    is_new_stake = new.stake != table.state.next_settings.stake
    if terms.must_wait_for_game(old, new):
        terms.adopt(table, terms.with_labels_of(old, new))
        table.state.coming = coming = replace(coming, settings=new)
        if is_new_stake:
            terms.accept(table, host, new.stake)
    else:
        terms.adopt(table, new)
        coming = replace(coming, settings=None)
    _plan(table, coming)
    if new != replace(old, name=new.name, loser_gives_way=new.loser_gives_way):
        _restart_countdown(table)


def _plan(table: Table, coming: Coming) -> None:
    state = table.state
    state.coming = None if coming == Coming() else coming
    terms.drop_spare_consent(table)
    if state.coming and not table.is_playing:
        before = [(seat.player, seat.position) for seat in state.seats]
        make_changes(table)
        if before != [(seat.player, seat.position) for seat in state.seats]:
            _restart_countdown(table)


def _restart_countdown(table: Table) -> None:
    """Everybody gets a whole countdown to read the change."""
    table.presence.forget_ready()
    table.clocks.cancel_deal()
    table.clocks.forbid_hurry()


def _remove_player(table: Table, host: int, player: int) -> None:
    state = table.state
    if player == host:
        raise RefusedError("bad_request", "the host leaves like anybody else")
    if player == state.opener and (place := table.find_place(player)) and not place.is_program:
        raise RefusedError("not_host", "a stand-in cannot remove whoever opened the table")
    is_known = player in table.presence.online or table.mentions(player)
    if not is_known or player in state.barred:
        return
    state.barred = [*state.barred[1 - MAX_BARRED :], player]
    if not ((seat := table.find_seat(player)) and table.is_dealt(seat)):
        seating.go(table, player)
