"""Moves, by people, bots and the clock alike, and paying out when a game ends."""

from typing import Final

import msgspec

from chieubai.errors import IllegalMoveError, NotationError
from chieubai.room import seating
from chieubai.room.ledger import Posting, Transfer
from chieubai.room.refusals import RefusedError
from chieubai.room.state import Seat
from chieubai.room.storage import FinishedGame
from chieubai.room.table import Table

TIMEOUTS_UNTIL_AWAY: Final = 2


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
    if seat.timeouts or seat.presence == "away":
        seat.timeouts = 0
        seat.presence = "here" if seat.presence == "away" else seat.presence
        table.has_new_state = True
    finish_if_over(table)


def time_out(table: Table, number: int) -> None:
    assert table.game is not None
    seat = table.dealt[number]
    _apply(table, number, str(table.game.timeout_move(number)))
    if not is_absent(seat):
        seat.timeouts += 1
        table.has_new_state = True
        if seat.timeouts >= TIMEOUTS_UNTIL_AWAY:
            seating.set_presence(table, seat, "away")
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
        table.turn_started = table.env.now()


def finish_if_over(table: Table) -> None:
    game, deal = table.game, table.state.deal
    if game is None or game.result is None or deal is None:
        return
    seats, table.dealt = table.dealt, []
    postings = [Posting("fees", None, game.result.fee)] if game.result.fee else []
    for seat, net in zip(seats, game.result.net, strict=True):
        seat.chips += net
        postings.append(Posting("bots" if seat.bot else "seat", seat.player, net))
    table.transfers.append(Transfer("game", tuple(postings), table.id, deal.id))
    record = msgspec.structs.replace(deal.setup, moves=table.moves.splitlines())
    table.finished.append(FinishedGame(deal.id, deal.players, record))
    table.has_new_state = True
    for seat in seats:
        if seat.presence == "leaving":
            seating.leave(table, seat)
        elif seat.bot and seat.chips < table.buy_in.least:
            # A bot's stack is a slice of the bots' one account, so this moves no chips.
            seat.chips = seat.buy_in
