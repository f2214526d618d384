"""Sitting down, buying in and standing up."""

from chieubai.room.commands import BotLevel, Sit
from chieubai.room.ledger import wallet_to_seat
from chieubai.room.names import BOT_NAMES
from chieubai.room.refusals import RefusedError
from chieubai.room.state import Person, Seat
from chieubai.room.table import Table
from chieubai.room.updates import Presence


def sit(table: Table, person: Person, command: Sit, wallet: int | None) -> None:
    """`wallet` is the person's balance where it is known; the store has the last word."""
    if person.id in table.state.barred:
        raise RefusedError("removed", "the host has removed you from this table")
    if seat := table.find_seat(person.id):
        if seat.presence == "leaving":
            set_presence(table, seat, "here")
        return
    position = _pick_position(table, command.position)
    limits = table.buy_in
    chips = limits.usual if command.chips is None else command.chips
    if command.chips is None and wallet is not None:
        chips = max(min(chips, wallet), limits.least)
    _check_buy_in(table, chips)
    _check_wallet(chips, wallet)

    for bot in [seat for seat in table.state.seats if seat.position == position]:
        leave(table, bot)
    seat = Seat(
        position, person.name, person.id, None, chips, chips, command.auto_rebuy, person.is_program
    )
    table.state.seats.append(seat)
    table.transfers.append(wallet_to_seat("buy_in", table.id, person.id, chips))
    table.state.host = table.state.host or person.id
    table.has_new_state = True


def leave(table: Table, seat: Seat) -> None:
    if table.is_dealt(seat):
        set_presence(table, seat, "leaving")
        return
    state = table.state
    state.seats = [other for other in state.seats if other is not seat]
    table.has_new_state = True
    if seat.player is None:
        return
    table.transfers.append(wallet_to_seat("cash_out", table.id, seat.player, -seat.chips))
    table.ready.discard(seat.player)
    if state.host == seat.player:
        state.host = next((other.player for other in table.people), None)


def rebuy(table: Table, seat: Seat, target: int, wallet: int | None) -> None:
    if seat.chips >= target:
        return
    if table.is_dealt(seat):
        raise RefusedError("in_game", "chips can be added only between games")
    _check_buy_in(table, target)
    _check_wallet(target - seat.chips, wallet)
    assert seat.player is not None
    table.transfers.append(wallet_to_seat("rebuy", table.id, seat.player, target - seat.chips))
    seat.chips = target
    table.has_new_state = True


def rebuy_automatically(table: Table, seat: Seat, wallet: int | None) -> None:
    """Go back to the first buy-in, or as near to it as the wallet allows."""
    target = seat.buy_in if wallet is None else min(seat.buy_in, seat.chips + wallet)
    if target >= table.buy_in.least and target > seat.chips:
        rebuy(table, seat, target, wallet)
    elif seat.player is not None:
        table.cannot_rebuy.add(seat.player)


def set_auto_rebuy(table: Table, seat: Seat, on: bool) -> None:
    table.has_new_state |= seat.auto_rebuy != on
    seat.auto_rebuy = on
    table.cannot_rebuy.clear()


def set_presence(table: Table, seat: Seat, presence: Presence) -> None:
    if seat.presence != presence:
        seat.presence, seat.timeouts = presence, 0
        table.has_new_state = True


def rename(table: Table, person: Person) -> None:
    seat = table.find_seat(person.id)
    if seat and seat.name != person.name:
        seat.name = person.name
        table.has_new_state = True


def add_bot(table: Table, position: int, level: BotLevel) -> None:
    _check_position(table, position)
    seats = table.state.seats
    there = [seat for seat in seats if seat.position == position]
    if any(seat.player is not None for seat in there):
        raise RefusedError("seat_taken", "somebody sits there")
    if there:
        set_presence(table, there[0], "here")
        table.has_new_state |= there[0].bot != level
        there[0].bot = level
        return
    name = table.env.rng.choice([n for n in BOT_NAMES if all(n != seat.name for seat in seats)])
    seats.append(Seat(position, name, None, level, table.buy_in.usual, table.buy_in.usual))
    table.has_new_state = True


def refill_bots(table: Table) -> None:
    """A bot's stack is a slice of the bots' one account, so this moves no chips."""
    for seat in table.state.seats:
        if seat.bot and seat.chips < table.buy_in.least and not table.is_dealt(seat):
            seat.chips = table.buy_in.usual


def remove_bot(table: Table, position: int) -> None:
    there = [seat for seat in table.state.seats if seat.position == position]
    if there and there[0].bot is None:
        raise RefusedError("no_such_bot", "a person sits there, not a bot")
    if there:
        leave(table, there[0])


def _pick_position(table: Table, wanted: int | None) -> int:
    with_people = {seat.position for seat in table.people}
    open_positions = [p for p in range(table.state.settings.seats) if p not in with_people]
    if not open_positions:
        raise RefusedError("table_full", "every seat has a person in it")
    if wanted is None:
        with_bots = {seat.position for seat in table.state.seats}
        return min(open_positions, key=lambda position: position in with_bots)
    _check_position(table, wanted)
    if wanted in with_people:
        raise RefusedError("seat_taken", "somebody sits there")
    return wanted


def _check_position(table: Table, position: int) -> None:
    seats = table.state.settings.seats
    if position >= seats:
        raise RefusedError("bad_request", f"the positions here are 0 to {seats - 1}")


def _check_buy_in(table: Table, chips: int) -> None:
    limits = table.buy_in
    if not limits.least <= chips <= limits.most:
        raise RefusedError(
            "bad_buy_in", f"the buy-in here is {limits.least:,} to {limits.most:,} chips"
        )


def _check_wallet(chips: int, wallet: int | None) -> None:
    if wallet is not None and chips > wallet:
        raise RefusedError("not_enough_chips", f"that takes {chips:,} chips; you have {wallet:,}")
