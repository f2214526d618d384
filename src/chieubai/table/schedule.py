"""What happens at a table by itself, and when."""

import math

from chieubai.table import dealing, hosting, play, seating, solo
from chieubai.table.formats import format_of
from chieubai.table.seeds import ClosedList
from chieubai.table.state import Seat
from chieubai.table.table import Table


def turn_seconds(table: Table) -> float:
    seconds = (table.state.deal or table.state.settings).turn_seconds * table.env.pace.turn_scale
    return seconds * table.kind.window_share if table.game and table.game.in_window else seconds


def next_due(table: Table) -> float:
    """When `run_due` next has work, or infinity."""
    if closed := table.closed_list:
        due = _reveals_due(table, closed)
    else:
        due = min(_deal_due(table), table.new_host_at, *table.stand_up_at.values())
    if not table.game or table.game.result is not None:
        # What a message has just made due is not late, and the runner puts off a late timer.
        return max(due, table.env.now())
    for number in table.game.to_act:
        due = min(due, _move_due(table, table.dealt[number]))
    return due


def run_due(table: Table) -> None:
    now = table.env.now()
    if closed := table.closed_list:
        if _reveals_due(table, closed) <= now:
            _stop_waiting_for_reveals(table, closed)
        return
    if game := table.game:
        turn = table.turn
        for number in game.to_act:
            is_late = table.turn == turn and _move_due(table, table.dealt[number]) <= now
            if is_late and not solo.pause_if_silent(table):
                play.time_out(table, number)
    if table.new_host_at <= now:
        hosting.pass_on(table)
    # One at a time, since the seat of one may be all that was needed.
    while late := [player for player, at in table.stand_up_at.items() if at <= now]:
        if seat := table.find_seat(late[0]):
            seating.leave(table, seat)
        del table.stand_up_at[late[0]]
        format_of(table).plan(table)
    if _deal_due(table) <= now:
        closed = dealing.close_list(table, format_of(table).line_up(table))
        if closed.is_complete:
            _deal(table, closed)


def restart_clocks(table: Table) -> None:
    """After a time in which people could not reach the table, nobody is late."""
    now = table.env.now()
    table.turn_started = max(table.turn_started, now)
    table.deal_at, table.new_host_at = None, math.inf
    table.offline_since, table.idle_since = {}, {}
    if closed := table.closed_list:
        closed.closed_at = now
    format_of(table).plan(table)


def bot_to_move(table: Table) -> int | None:
    """The game seat of the bot that should move now. Bots answer after the people have."""
    game = table.game
    if game is None or not game.to_act:
        return None
    for number in game.to_act:
        if table.dealt[number].bot is None:
            return None
    return None if solo.is_paused(table) else game.to_act[0]


def _stop_waiting_for_reveals(table: Table, closed: ClosedList) -> None:
    # A tab that stays connected holds the table to its list, but one that comes back does not.
    is_attended = any(dealt.player in table.online for dealt in closed.players)
    if is_attended or format_of(table).binds_players(table):
        _deal(table, closed)
    else:
        table.seed_pool.closed = None
        format_of(table).plan(table)


def _deal(table: Table, closed: ClosedList) -> None:
    table.deal_at = None
    dealing.deal(table, closed)
    play.finish_if_over(table)


def _deal_due(table: Table) -> float:
    if table.deal_at is None or table.is_playing:
        return math.inf
    has_all = dealing.has_heard_from_all(table, format_of(table).line_up(table))
    return table.deal_at + (0 if has_all else table.env.pace.seed_wait)


def _reveals_due(table: Table, closed: ClosedList) -> float:
    return closed.closed_at + (0 if closed.is_complete else table.env.pace.seed_wait)


def _move_due(table: Table, seat: Seat) -> float:
    if seat.bot or not solo.has_turn_clock(table):
        return math.inf
    soon = table.turn_started + table.env.pace.absent_move
    if play.is_absent(seat):
        return soon
    missed_from = format_of(table).missed_from(table, seat)
    return min(table.turn_started + turn_seconds(table), max(soon, missed_from))
