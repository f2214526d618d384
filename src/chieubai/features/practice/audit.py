"""Checks attempts at the daily challenge, and reviews, against the moves that were played."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import isclose

import msgspec
from sqlalchemy import Connection, inspect, select

from chieubai.features.practice.challenges import (
    PLAY_OF_ATTEMPTS,
    SEAT,
    Attempt,
    Challenge,
    find_challenge,
    read_attempt,
)
from chieubai.features.practice.stored_reviews import read_review
from chieubai.records.record import RecordError
from chieubai.records.replaying import replay
from chieubai.store.games import decode_players, decode_record
from chieubai.store.maintenance.shared import stream
from chieubai.store.schema import AnyRow, attempts, games, reviews


def check_challenges(connection: Connection) -> Iterator[str]:
    if not inspect(connection).has_table(attempts.name):
        return
    challenge_of = lru_cache(maxsize=1)(partial(find_challenge, connection))
    for row in stream(connection, PLAY_OF_ATTEMPTS.order_by(*attempts.primary_key)):
        try:
            fault = _fault_in_attempt(read_attempt(row), challenge_of(row.game, row.day))
        except (msgspec.MsgspecError, RecordError) as error:
            fault = f"it cannot be replayed ({error})"
        if fault:
            yield f"player {row.player}: the {row.game} challenge of {row.day}: {fault}"


def _fault_in_attempt(attempt: Attempt, challenge: Challenge | None) -> str | None:
    if challenge is None or len(attempt.moves) > len(challenge.deals):
        return "its deals are not stored"
    results = [replay(attempt.record(challenge, deal)).result for deal in range(len(attempt.moves))]
    if None in results[:-1]:
        return "a deal was left unfinished for the next"
    nets = [result.net[SEAT] for result in results if result]
    total = sum(nets) if len(nets) == len(challenge.deals) else None
    if (list(attempt.nets), attempt.total) != (nets, total):
        return (
            f"it scores {list(attempt.nets)}, in all {attempt.total}, "
            f"but its moves make {nets}, in all {total}"
        )
    return None


def check_reviews(connection: Connection) -> Iterator[str]:
    if not inspect(connection).has_table(reviews.name):
        return
    with_games = reviews.outerjoin(games, games.c.id == reviews.c.game_id)
    query = select(reviews, games.c.players, games.c.record).select_from(with_games)
    for row in stream(connection, query.order_by(*reviews.primary_key)):
        try:
            fault = _fault_in_review(row)
        except msgspec.MsgspecError as error:
            fault = f"it cannot be read ({error})"
        if fault:
            yield f"player {row.player}: the review of game {row.game_id}: {fault}"


def _fault_in_review(row: AnyRow) -> str | None:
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
