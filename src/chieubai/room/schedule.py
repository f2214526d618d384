"""What happens at a table by itself, and when."""

import math

from chieubai.room import dealing, play, seating
from chieubai.room.state import Seat
from chieubai.room.table import Table


def turn_seconds(table: Table) -> float:
    seconds = (table.state.deal or table.state.settings).turn_seconds * table.env.pace.turn_scale
    return seconds * table.kind.window_share if table.game and table.game.in_window else seconds


def replan(table: Table) -> None:
    """Bring the plans up to date after any change other than a plain move."""
    now = table.env.now()
    table.idle_since = {
        seat.player: table.idle_since.get(seat.player, now)
        for seat in table.state.seats
        if seat.player is not None and (seat.presence != "here" or seat.player not in table.online)
    }
    if table.is_playing:
        return
    if not table.people:
        table.is_closed = table.has_new_state = True
        return
    seats, needed = dealing.line_up(table)
    if not dealing.can_deal(table, seats):
        table.deal_at = None
        return
    # Someone who is reloading the page or buying in again is still waited for.
    expected = (
        seat
        for seat in table.people
        if seat.presence == "here" and (seat.chips >= needed or seat.player in table.online)
    )
    if all(seat.player in table.ready for seat in expected):
        table.deal_at = min(now, table.deal_at or now)
    elif table.deal_at is None and (
        table.game or table.ready or len(seats) == table.state.settings.seats
    ):
        pace = table.env.pace
        table.deal_wait = pace.between_games if table.game else pace.before_first_game
        table.deal_at = now + table.deal_wait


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
    if _deal_due(table) <= now:
        table.deal_at = None
        seats, _ = dealing.line_up(table)
        if dealing.can_deal(table, seats) and not table.is_playing:
            dealing.deal(table, seats)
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


def seat_to_rebuy(table: Table) -> Seat | None:
    wishing = [
        seat
        for seat in table.state.seats
        if seat.auto_rebuy
        and seat.chips < table.buy_in.least
        and seat.presence == "here"
        and seat.player not in table.cannot_rebuy
        and not table.is_dealt(seat)
    ]
    return wishing[0] if wishing else None


def _deal_due(table: Table) -> float:
    if table.deal_at is None:
        return math.inf
    return table.deal_at + (0 if dealing.has_all_seeds(table) else table.env.pace.seed_wait)


def _move_due(table: Table, seat: Seat) -> float:
    if seat.bot:
        return math.inf
    wait = table.env.pace.absent_move if play.is_absent(seat) else turn_seconds(table)
    return table.turn_started + wait
