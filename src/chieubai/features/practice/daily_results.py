"""Who made what of a daily challenge.

A deal's score hints at its cards, so scores by deal are shown only to those who have finished that
day's challenge. Anybody can finish in seconds under a second name. So until the day ends a finisher
sees no hand and nobody else's play, and an attempt that is finished after that is not ranked.
"""

from datetime import date
from typing import Final

from sqlalchemy import Connection, func, select

from chieubai.features.practice.bodies import Daily, DailyRow, DailyScore, DailyTable
from chieubai.features.practice.challenges import (
    EXPERT,
    ONE_DAY,
    decode_nets,
    find_challenge,
    has_ended,
    load_attempt,
    open_day,
)
from chieubai.features.practice.daily import DEALS, seat_players
from chieubai.protocol.messages import Participant
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record
from chieubai.store.players import is_active, people_of
from chieubai.store.schema import attempts, players
from chieubai.table.names import number_namesakes

MAX_ROWS: Final = 100


def describe_daily(connection: Connection, game: str, time_zone: str, asker: int | None) -> Daily:
    today, ends_at = open_day(connection, game, time_zone)
    return Daily(
        deals=DEALS,
        ends_at=ends_at,
        streak=_streak(connection, game, today, asker) if asker else 0,
        today=_table(connection, game, today.isoformat(), asker),
        yesterday=_table(connection, game, (today - ONE_DAY).isoformat(), asker),
    )


def load_play(
    connection: Connection, game: str, day: str, deal: int, player: int, asker: int
) -> tuple[Record, tuple[Participant, ...], bool]:
    """How a player, or the expert, played one deal, and whether the day has ended.

    The record holds every card.
    """
    if load_attempt(connection, game, day, asker).total is None:
        raise RefusedError("forbidden", "this is for those who have finished that day's challenge")
    is_over = has_ended(connection, game, day)
    if player != asker and not is_over:
        raise RefusedError("forbidden", "the others' play is shown when the day ends")
    challenge = find_challenge(connection, game, day)
    attempt = load_attempt(connection, game, day, player)
    is_listed = attempt.total is not None and (player == EXPERT or is_active(connection, player))
    if not (challenge and is_listed and deal < len(challenge.deals)):
        raise RefusedError("not_found", "there is no such deal of a finished challenge")
    person = None if player == EXPERT else people_of(connection, [player])[player]
    return attempt.record(challenge, deal), seat_players(challenge, person), is_over


def _table(connection: Connection, game: str, day: str, asker: int | None) -> DailyTable:
    own = load_attempt(connection, game, day, asker) if asker else None
    has_finished = own is not None and own.total is not None
    total = attempts.c.total
    listed = (
        select(attempts.c.player, attempts.c.nets, total)
        .add_columns(func.rank().over(order_by=total.desc()).label("place"))
        .add_columns(func.row_number().over(order_by=(total.desc(), players.c.id)).label("number"))
        .add_columns(func.count().over().label("finished"))
        .join(players, players.c.id == attempts.c.player)
        .where(attempts.c.game == game, attempts.c.day == day, total.is_not(None))
        .where(players.c.standing == "active", attempts.c.is_late.is_not(True))
        .subquery()
    )
    wanted = (listed.c.number <= MAX_ROWS) | (listed.c.player == asker)
    found = connection.execute(select(listed).where(wanted).order_by(listed.c.number)).all()
    people = number_namesakes(people_of(connection, sorted(row.player for row in found)))
    rows = [
        DailyRow(
            total=row.total,
            nets=decode_nets(row.nets) if has_finished else None,
            place=row.place,
            player=row.player,
            name=people[row.player].name,
            avatar=people[row.player].avatar,
        )
        for row in found
    ]
    expert = load_attempt(connection, game, day, EXPERT)
    nets = expert.nets if has_finished else None
    return DailyTable(
        day=day,
        finished=found[0].finished if found else 0,
        rows=rows,
        expert=None if expert.total is None else DailyScore(expert.total, nets),
        own_nets=own.nets if own and own.version else None,
        has_ended=has_ended(connection, game, day),
        is_own_late=has_finished and all(row.player != asker for row in rows),
    )


def _streak(connection: Connection, game: str, today: date, player: int) -> int:
    """Count the days in a row that the player finished. Today may still be to come."""
    own = select(attempts.c.day).filter_by(game=game, player=player)
    days = set(connection.scalars(own.where(attempts.c.total.is_not(None))))
    last = day = today if today.isoformat() in days else today - ONE_DAY
    while day.isoformat() in days:
        day -= ONE_DAY
    return (last - day).days
