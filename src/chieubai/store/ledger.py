"""Writes transfers to the ledger, and keeps the balances of wallets and seats in step."""

import time
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from chieubai.room.ledger import Transfer
from chieubai.room.storage import Rejection, ShortWallet, TooManySeats
from chieubai.store.schema import ledger, players, seats

MAX_SEATS_A_PLAYER: Final = 8

_THIS_SEAT: Final = (seats.c.player == bindparam("who")) & (seats.c.table_id == bindparam("where"))
_ADD_TO_SEAT: Final = update(seats).where(_THIS_SEAT).values(chips=seats.c.chips + bindparam("add"))
_CLOSE_SEAT: Final = delete(seats).where(_THIS_SEAT & (seats.c.chips == 0))
_ADD_TO_WALLET: Final = (
    update(players)
    .where((players.c.id == bindparam("who")) & (players.c.chips + bindparam("add") >= 0))
    .values(chips=players.c.chips + bindparam("add"))
)


class RejectedError(Exception):
    """Unwinds the transaction of a write that cannot be stored."""

    def __init__(self, rejection: Rejection) -> None:
        super().__init__(rejection)
        self.rejection = rejection


def post(connection: Connection, transfers: Sequence[Transfer]) -> None:
    """The only code that changes a balance."""
    if not transfers:
        return
    now = int(time.time())
    rows, seat_changes, emptied = [], [], []
    for transfer in transfers:
        for posting in transfer.postings:
            rows.append(
                {
                    "at": now,
                    "reason": transfer.reason,
                    "account": posting.account,
                    "player": posting.player,
                    "table_id": transfer.table_id,
                    "game_id": transfer.game_id,
                    "chips": posting.chips,
                }
            )
            change = {"who": posting.player, "where": transfer.table_id, "add": posting.chips}
            if posting.account == "wallet":
                _change_wallet(connection, posting.player, posting.chips)
            elif posting.account == "seat":
                seat_changes.append(change)
                if transfer.reason == "buy_in":
                    _open_seat(connection, posting.player, transfer.table_id)
                elif transfer.reason == "cash_out":
                    emptied.append(change)
    connection.execute(insert(ledger), rows)
    for statement, changes in ((_ADD_TO_SEAT, seat_changes), (_CLOSE_SEAT, emptied)):
        if changes and connection.execute(statement, changes).rowcount != len(changes):
            raise RuntimeError("a table and the ledger disagree about a seat's chips")


def _change_wallet(connection: Connection, player: int | None, chips: int) -> None:
    if not connection.execute(_ADD_TO_WALLET, {"who": player, "add": chips}).rowcount:
        balance = connection.scalar(select(players.c.chips).where(players.c.id == player))
        raise RejectedError(ShortWallet(balance or 0))


def _open_seat(connection: Connection, player: int | None, table_id: str | None) -> None:
    taken = connection.execute(select(func.count()).where(seats.c.player == player)).scalar_one()
    if taken >= MAX_SEATS_A_PLAYER:
        raise RejectedError(TooManySeats(MAX_SEATS_A_PLAYER))
    connection.execute(insert(seats), {"player": player, "table_id": table_id, "chips": 0})
