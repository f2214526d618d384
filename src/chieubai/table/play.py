"""Moves, by people, bots and the clock alike, the end of a game, and cards shown after it."""

from typing import Final

from msgspec.structs import replace

from chieubai.errors import IllegalMoveError, NotationError
from chieubai.protocol.refusals import RefusedError
from chieubai.table import queueing, seating
from chieubai.table.formats import format_of
from chieubai.table.state import PlayerTotal, Seat, TableState, with_mark
from chieubai.table.table import FinishedGame, ShownCards, Table

MAX_TOTALS: Final = 24


def move(table: Table, seat: Seat, turn: int, text: str) -> None:
    """Make a seat's own move, if the turn that it answers is still the present one."""
    game = table.game
    if turn != table.turn or game is None or game.result is not None:
        raise RefusedError("too_late", "that turn is over")
    # A program answers each turn once, and may know nothing of pauses.
    if table.state.pause and not seat.is_program:
        raise RefusedError("table_paused", "the host has paused the table")
    for number, dealt in enumerate(table.dealt):
        if dealt is seat:
            _apply(table, number, text)
            break
    else:
        raise RefusedError("not_seated", "you are not in this game")
    seat.timeouts = 0
    if seat.presence == "away":
        seat.set_presence("here")
    finish_if_over(table)


def move_as_bot(table: Table, number: int, text: str) -> None:
    _apply(table, number, text)
    deal = table.state.deal
    if deal and table.dealt[number].has_stand_in and not deal.players[number].had_stand_in:
        table.state.deal = replace(deal, players=with_mark(deal.players, number, had_stand_in=True))
    finish_if_over(table)


def call_stand_in(table: Table, seat: Seat, deal: int) -> None:
    if deal != table.state.deals or not table.is_dealt(seat):
        raise RefusedError("too_late", "you have no hand in that game")
    if seat.presence != "leaving":
        seat.set_presence("away")
    seat.has_stand_in = True


def time_out(table: Table, number: int) -> None:
    assert table.game is not None
    _apply(table, number, str(table.game.timeout_move(number)))
    format_of(table).note_time_out(table, table.dealt[number])
    finish_if_over(table)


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
    seats, table_format = table.end_game(), format_of(table)
    table_format.settle(table, deal.id, seats, game.result)
    for number, (seat, net) in enumerate(zip(seats, game.result.net, strict=True)):
        _add_to_totals(table.state, seat, net, number == game.result.winner)
    record = replace(deal.setup, moves=table.moves.splitlines())
    state, missed = table.state, table_format.absentees(table, seats)
    state.last_game = deal.id
    table.effects.append(
        FinishedGame(
            table.id,
            deal,
            record,
            game.result,
            state.club,
            state.match,
            missed,
            is_private=state.settings.private,
        )
    )
    seating.tidy_after_game(table, seats)
    queueing.make_loser_give_way(table, list(zip(seats, game.result.net, strict=True)))


def show_cards(table: Table, player: int, deal_number: int) -> None:
    """The cards are those of whoever was dealt them, wherever anybody sits by now."""
    game, deal = table.game, table.state.deal
    if game is None or deal is None or deal.number != deal_number:
        raise RefusedError("too_late", "that game is no longer on the table")
    number = next((n for n, dealt in enumerate(deal.players) if dealt.player == player), None)
    if number is None:
        raise RefusedError("not_seated", "you were not in this game")
    if game.result is None:
        raise RefusedError("too_early", "cards can be shown once the game is over")
    if number in game.shown_by:
        return
    if not game.cards_to_show(number):
        raise RefusedError("illegal_move", "you have no secret card to show")
    table.show(number)
    table.state.deal = replace(deal, players=with_mark(deal.players, number, has_shown=True))
    table.effects.append(ShownCards(deal.id, number))


def _add_to_totals(state: TableState, seat: Seat, net: int, has_won: bool) -> None:
    """Keeps those who played last at the end, and drops those longest gone."""
    own = (t for t in state.totals if t.player == seat.player and (t.player or t.name == seat.name))
    old = next(own, PlayerTotal(seat.name, seat.player, 0, 0, 0))
    new = PlayerTotal(seat.name, seat.player, old.games + 1, old.wins + has_won, old.net + net)
    state.totals = (*(total for total in state.totals if total is not old), new)[-MAX_TOTALS:]
