"""Checks every stored review against the game that it is about."""

from collections.abc import Iterator
from math import isclose

import msgspec
from sqlalchemy import Connection, inspect, select

from chieubai.store.games import decode_players, decode_record
from chieubai.store.maintenance.shared import AnyRow, stream
from chieubai.store.reviews import read_review
from chieubai.store.schema import games, reviews


def check_reviews(connection: Connection) -> Iterator[str]:
    if not inspect(connection).has_table(reviews.name):
        return
    with_games = reviews.outerjoin(games, games.c.id == reviews.c.game_id)
    query = select(reviews, games.c.players, games.c.record).select_from(with_games)
    for row in stream(connection, query.order_by(*reviews.primary_key)):
        try:
            fault = _fault_in(row)
        except msgspec.MsgspecError as error:
            fault = f"it cannot be read ({error})"
        if fault:
            yield f"player {row.player}: the review of game {row.game_id}: {fault}"


def _fault_in(row: AnyRow) -> str | None:
    players = [dealt.player for dealt in decode_players(row.players or "[]")]
    if row.player not in players:
        return "they played no such game"
    review, moves = read_review(row), decode_record(row.record).moves
    own = f"{players.index(row.player)} "
    steps = {step for step, line in enumerate(moves) if line.startswith(own)}
    if any(each.step not in steps for each in review.mistakes):
        return "it has a mistake at a step that was not theirs"
    total = sum(each.stakes_lost for each in review.mistakes)
    if not isclose(review.stakes_lost or 0, total, abs_tol=0.01):
        return f"it loses {review.stakes_lost} stakes, but its mistakes make {total:g}"
    return None
