"""A round's tables and their games, as an event's page shows them."""

from collections import defaultdict
from collections.abc import Mapping

from sqlalchemy import Connection, select

from chieubai.features.events.access import load_visible
from chieubai.features.events.bodies import EventRound, RoundSeat, RoundTable, TableGames
from chieubai.features.events.event import IS_IN_PLAY, Event
from chieubai.features.events.scoring import decode_games
from chieubai.features.events.standings import entrants
from chieubai.protocol.refusals import RefusedError
from chieubai.store.schema import event_seats, event_tables
from chieubai.table.names import number_namesakes
from chieubai.table.person import Person


def read_round(
    connection: Connection, event_id: str, player: int | None, number: int
) -> EventRound:
    event = load_visible(connection, event_id, player)
    if not 1 <= number <= event.round:
        raise RefusedError("not_found", f"round {number} of this event has not been played")
    people = number_namesakes(entrants(connection, event))
    return EventRound(number, tables_of(connection, event, number, people))


def read_games(
    connection: Connection, event_id: str, player: int | None, round: int, number: int
) -> TableGames:
    event = load_visible(connection, event_id, player)
    lines = select(event_tables.c.games).filter_by(event=event.id, round=round, number=number)
    if (found := connection.scalar(lines)) is None:
        raise RefusedError("not_found", "this event has no such table")
    return TableGames(decode_games(found))


def tables_of(
    connection: Connection, event: Event, round: int, people: Mapping[int, Person]
) -> list[RoundTable]:
    seats, at = event_seats.c, event_tables.c
    sat = select(seats.table_number, seats.player, seats.points, seats.wins)
    best_first = sat.order_by(seats.points.desc(), seats.wins.desc(), seats.player)
    seated = defaultdict(list)
    for number, player, *score in connection.execute(
        best_first.filter_by(event=event.id, round=round)
    ).all():
        seated[number].append(RoundSeat(player, people[player].name, *score))
    found = select(at.number, at.code, at.played, IS_IN_PLAY).order_by(at.number)
    is_live = event.state == "running" and round == event.round
    return [
        RoundTable(number, code if is_live and is_in_play else None, played, seated[number])
        for number, code, played, is_in_play in connection.execute(
            found.where(at.event == event.id, at.round == round)
        ).all()
    ]
