"""What happens at a table by itself, and when."""

import math

from chieubai.table import dealing, play, seating
from chieubai.table.formats import format_of
from chieubai.table.state import Seat
from chieubai.table.table import Table


def turn_seconds(table: Table) -> float:
    seconds = (table.state.deal or table.state.settings).turn_seconds * table.env.pace.turn_scale
    return seconds * table.kind.window_share if table.game and table.game.in_window else seconds


def next_due(table: Table) -> float:
    """When `run_due` next has work, or infinity."""
    due = _deal_due(table)
    if table.game:
        for number in table.game.to_act:
            due = min(due, _move_due(table, table.dealt[number]))
    for player, since in table.idle_since.items():
        if not any(seat.player == player for seat in table.dealt):
            due = min(due, since + table.env.pace.idle_seat)
    return due


def run_due(table: Table) -> None:
    now = table.env.now()
    if game := table.game:
        turn = table.turn
        for number in game.to_act:
            if table.turn == turn and _move_due(table, table.dealt[number]) <= now:
                play.time_out(table, number)
    for player, since in table.idle_since.items():
        seat = table.find_seat(player)
        if seat and not table.is_dealt(seat) and since + table.env.pace.idle_seat <= now:
            seating.leave(table, seat)
            format_of(table).plan(table)
    if _deal_due(table) <= now:
        table.deal_at = None
        dealing.deal(table, format_of(table).line_up(table))
        play.finish_if_over(table)


def bot_to_move(table: Table) -> int | None:
    """The game seat of the bot that should move now. Bots answer after the people have."""
    game = table.game
    if game is None or not game.to_act:
        return None
    for number in game.to_act:
        if table.dealt[number].bot is None:
            return None
    return game.to_act[0]


def _deal_due(table: Table) -> float:
    if table.deal_at is None or table.is_playing:
        return math.inf
    return table.deal_at + (0 if dealing.has_all_seeds(table) else table.env.pace.seed_wait)


def _move_due(table: Table, seat: Seat) -> float:
    if seat.bot:
        return math.inf
    wait = table.env.pace.absent_move if play.is_absent(seat) else turn_seconds(table)
    return table.turn_started + wait
