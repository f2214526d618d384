"""Compares the ledger with every balance, open table and stored game."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, Final, TypeAlias

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Select, func, literal, select, union_all

from chieubai.runtime.storage import StorageError, UnreadableTableError
from chieubai.store.damage import find_damage
from chieubai.store.database import be_patient
from chieubai.store.listings import summaries
from chieubai.store.maintenance.audit_games import check_games
from chieubai.store.maintenance.shared import Progress, count_rows, stream
from chieubai.store.maintenance.unreadable import OPEN_TABLES, read_table
from chieubai.store.schema import games, ledger, players, seats, tables

MAX_NAMED: Final = 100

Check: TypeAlias = Callable[[Connection], Iterator[str]]
"""A check describes each difference that it finds, in a room that may not be upgraded yet."""


class Findings(Struct):
    """What was checked. Only the first of the `differences` are `named`."""

    games: int
    postings: int
    players: int
    tables: int
    differences: int = 0
    named: list[str] = msgspec.field(default_factory=list)


def audit(connection: Connection, more: Sequence[Check], progress: Progress) -> Findings:
    """`more` are the features' checks. The connection must be on a snapshot, as in `read_now`."""
    be_patient(connection)
    driver = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection) and (damage := find_damage(driver)):
        raise StorageError(f"the database is damaged: {damage}")
    sizes = (count_rows(connection, table) for table in (games, ledger, players, tables))
    found = Findings(next(sizes), next(sizes), next(sizes), next(sizes))
    for difference in _differences(connection, more, found.games, progress):
        found.differences += 1
        if len(found.named) < MAX_NAMED:
            found.named.append(difference)
    return found


def _differences(
    connection: Connection, more: Sequence[Check], game_count: int, progress: Progress
) -> Iterator[str]:
    checks = _check_sum, _check_wallets, _check_seats, _check_tables, _check_payments, *more
    for done, check in enumerate(checks):
        progress("Checking balances", done, len(checks))
        yield from check(connection)
    progress("Checking balances", len(checks), len(checks))
    yield from check_games(connection, game_count, progress)


def _check_sum(connection: Connection) -> Iterator[str]:
    if total := connection.scalar(select(func.sum(ledger.c.chips))):
        yield f"the ledger sums to {total:,}, not to zero"


def _check_wallets(connection: Connection) -> Iterator[str]:
    held = select(players.c.id.label("player"), players.c.chips)
    for player, chips, posted in stream(connection, _unlike_ledger(held, "wallet")):
        yield f"player {player}: the wallet holds {chips:,} chips, but its postings make {posted:,}"


def _check_seats(connection: Connection) -> Iterator[str]:
    held = select(seats.c.player, seats.c.table_id, seats.c.chips)
    for player, code, chips, posted in stream(connection, _unlike_ledger(held, "seat")):
        yield (
            f"player {player}: the seat at table {code} holds {chips:,} chips, "
            f"but its postings make {posted:,}"
        )


def _unlike_ledger(held: Select[*tuple[Any, ...]], account: str) -> Select[*tuple[Any, ...]]:
    """`held` selects the columns that name an account, and last its chips."""
    names = held.selected_columns.keys()[:-1]
    postings = select(*(ledger.c[name] for name in names), literal(0), ledger.c.chips)
    both = union_all(
        held.add_columns(literal(0).label("posted")), postings.where(ledger.c.account == account)
    ).subquery()
    keys = [both.c[name] for name in names]
    chips, posted = func.sum(both.c.chips), func.sum(both.c.posted)
    return select(*keys, chips, posted).group_by(*keys).having(chips != posted)


def _check_tables(connection: Connection) -> Iterator[str]:
    seated = OPEN_TABLES.add_columns(seats.c.player, seats.c.chips).outerjoin(
        seats, seats.c.table_id == tables.c.id
    )
    for code, rows in groupby(stream(connection, seated.order_by(tables.c.id)), lambda row: row.id):
        group = list(rows)
        if not summaries([group[0].summary]):
            yield f"table {code}: its listing cannot be read"
        try:
            table = read_table(group[0])
        except UnreadableTableError as error:
            yield f"table {code}: it cannot be read ({error}); `admin close {code}` refunds it"
            continue
        with_chips = () if table.state.match else table.state.seats
        shown = {seat.player: seat.chips for seat in with_chips if seat.player is not None}
        held = {row.player: row.chips for row in group if row.player is not None}
        for player in sorted(shown.keys() | held.keys()):
            if shown.get(player) != held.get(player):
                yield (
                    f"table {code}: player {player} has {shown.get(player, 'no seat')} "
                    f"in its snapshot, but {held.get(player, 'no seat')} in the balances"
                )
    is_open = select(tables.c.id).where(tables.c.id == seats.c.table_id).exists()
    for row in stream(connection, select(seats).where(~is_open)):
        yield f"player {row.player}: has a seat at table {row.table_id}, which is not open"


def _check_payments(connection: Connection) -> Iterator[str]:
    is_for_game = ledger.c.reason.in_(("game", "event_game")) | ledger.c.game_id.is_not(None)
    has_game = select(games.c.id).where(games.c.id == ledger.c.game_id).exists()
    for row in stream(connection, select(ledger).where(is_for_game, ~has_game)):
        yield f"posting {row.id}: {row.chips:+,} chips for game {row.game_id}, which is not stored"
