"""Moves, by people, bots and the clock alike, and the end of a game."""

from collections import Counter
from typing import Final

import msgspec

from chieubai.errors import IllegalMoveError, NotationError
from chieubai.protocol.refusals import RefusedError
from chieubai.table import seating, solo
from chieubai.table.formats import format_of
from chieubai.table.state import PlayerTotal, Seat
from chieubai.table.table import FinishedGame, Table

TIMEOUTS_UNTIL_AWAY: Final = 2
MAX_TOTALS: Final = 24


def move(table: Table, seat: Seat, turn: int, text: str) -> None:
    """Make a seat's own move, if the turn that it answers is still the present one."""
    game = table.game
    if turn != table.turn or game is None or game.result is not None:
        raise RefusedError("too_late", "that turn is over")
    for number, dealt in enumerate(table.dealt):
        if dealt is seat:
            _apply(table, number, text)
            break
    else:
        raise RefusedError("not_seated", "you are not in this game")
    seat.timeouts = 0
    if seat.presence == "away":
        seat.presence = "here"
    finish_if_over(table)


def time_out(table: Table, number: int) -> None:
    assert table.game is not None
    seat = table.dealt[number]
    _apply(table, number, str(table.game.timeout_move(number)))
    seat.timed_out += table.state.match is not None
    # Someone who was not waited for plays on as soon as they are back.
    was_awaited = table.env.now() < format_of(table).missed_from(table, seat)
    seat.is_missed |= not was_awaited
    if was_awaited and not is_absent(seat) and solo.lone_seat(table) is None:
        seat.timeouts += 1
        if seat.timeouts >= TIMEOUTS_UNTIL_AWAY:
            seating.set_presence(seat, "away")
    finish_if_over(table)


def is_absent(seat: Seat) -> bool:
    return seat.bot is None and seat.presence in ("away", "leaving")


def _apply(table: Table, number: int, text: str) -> None:
    turn = table.turn
    try:
        table.apply(number, text)
    except (IllegalMoveError, NotationError) as error:
        raise RefusedError("illegal_move", str(error)) from None
    if table.turn != turn:
        table.clocks.start_turn()


def finish_if_over(table: Table) -> None:
    game, deal = table.game, table.state.deal
    if game is None or game.result is None or deal is None:
        return
    seats, table.dealt = table.dealt, []
    format_of(table).settle(table, deal.id, seats, game.result)
    for number, (seat, net) in enumerate(zip(seats, game.result.net, strict=True)):
        _add_to_totals(table.state.totals, seat, net, number == game.result.winner)
    record = msgspec.structs.replace(deal.setup, moves=table.moves.splitlines())
    state = table.state
    missed = _seats_that_missed(table, seats) if state.match else ()
    table.effects.append(
        FinishedGame(table.id, deal, record, game.result, state.club, state.match, missed)
    )
    seating.tidy_after_game(table, seats)


def _seats_that_missed(table: Table, seats: list[Seat]) -> tuple[int, ...]:
    """The clock made all their moves, or they had none to make and are not there."""
    moves = Counter(int(line.partition(" ")[0]) for line in table.moves.splitlines())
    return tuple(
        number
        for number, seat in enumerate(seats)
        if seat.player is not None
        and seat.timed_out == moves[number]
        and (seat.timed_out or is_absent(seat) or seat.player not in table.presence.online)
    )


def _add_to_totals(totals: list[PlayerTotal], seat: Seat, net: int, has_won: bool) -> None:
    """Keeps those who played last at the end, and drops those longest gone."""
    total = PlayerTotal(seat.name, seat.player, 0, 0, 0)
    for index, known in enumerate(totals):
        if known.player == seat.player and (seat.player or known.name == seat.name):
            total = totals.pop(index)
            break
    total.name = seat.name
    total.games += 1
    total.wins += has_won
    total.net += net
    totals.append(total)
    del totals[:-MAX_TOTALS]
