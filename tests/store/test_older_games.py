"""An upgrade works out what older releases did not store, such as a game's club."""

import json
from contextlib import closing
from datetime import datetime

from alembic import command
from sqlalchemy import insert, select

from chieubai.store import schema
from chieubai.store.database import Database
from chieubai.store.migrate import _config
from chieubai.store.settings import change_settings

NOON = int(datetime.fromisoformat("2026-02-17T12:00+07:00").timestamp())
AN, BINH, CHI, DUNG, EM, GONE = range(1, 7)


def add(db, table, **values):
    """What the migration does not read is left blank."""
    needed = [column for column in table.c if not (column.nullable or column.server_default)]
    blanks = {column.name: column.type.python_type() for column in needed}
    db.execute(insert(table), blanks | values)


def add_game(db, code, *people, at=NOON):
    players = json.dumps([{"player": each} for each in people])
    values = {"table_id": code, "game": "xito", "ended_at": at, "players": players}
    add(db, schema.games, id=f"{code} {people}", is_rated=None not in people, **values)


def fill(db):
    command.upgrade(_config(db), "0009")
    for player in (AN, BINH, CHI, DUNG, EM, GONE):
        add(db, schema.players, id=player, standing="deleted" if player == GONE else "active")
    add(db, schema.clubs, id="HOI", time_zone="Asia/Ho_Chi_Minh", created_at=NOON - 1)

    add(db, schema.events, id="GIAI", club="DELETED", organiser=AN)
    add(db, schema.event_tables, event="GIAI", code="EVENT")
    add_game(db, "EVENT", AN, BINH)
    add(db, schema.tables, id="OPEN", summary='{"club": "HOI"}')
    add_game(db, "OPEN", AN, None)
    add(db, schema.tables, id="DAMAGED", summary="{")

    add_game(db, "CLOSED", AN, BINH, GONE)
    add_game(db, "CLOSED", AN, None)
    add_game(db, "EARLIER", AN, BINH, at=NOON - 2)
    add_game(db, "OUTSIDE", AN, EM)
    # The standings have one game of these two, and cannot say which.
    add_game(db, "EITHER", CHI, DUNG)
    add_game(db, "OR", CHI, DUNG)
    period = {"club": "HOI", "month": "2026-02", "game": "xito"}
    for player in (AN, BINH, CHI, DUNG):
        add(db, schema.club_results, player=player, games=1, **period)

    change_settings(db, time_zone="Europe/Paris")
    add(db, schema.challenges, game="xito", day="2026-02-17")


def test_games_get_their_clubs_and_days_their_ends(either_database, tmp_path):
    with closing(Database(either_database or tmp_path / "room.sqlite3")) as database:
        database.write_now(fill)
        database.upgrade()
        clubs = select(schema.games.c.table_id, schema.games.c.club)
        assert set(database.read_now(lambda db: db.execute(clubs).all())) == {
            ("EVENT", "DELETED"),
            ("OPEN", "HOI"),
            ("CLOSED", "HOI"),
            ("EARLIER", None),
            ("OUTSIDE", None),
            ("EITHER", None),
            ("OR", None),
        }
        ends_at = database.read_now(lambda db: db.scalar(select(schema.challenges.c.ends_at)))
        assert ends_at == datetime.fromisoformat("2026-02-18T00:00+01:00").timestamp()


def fill_events(db):
    command.upgrade(_config(db), "0009")
    for player in (AN, BINH, CHI):
        add(db, schema.players, id=player, standing="banned" if player == CHI else "active")
    add(db, schema.clubs, id="HOI")
    add(db, schema.members, club="HOI", player=AN)
    for id, club, state in (("A", "HOI", "running"), ("B", "HOI", "over"), ("C", "GONE", "open")):
        add(db, schema.events, id=id, club=club, state=state, organiser=AN)
        for player, status in ((AN, "playing"), (BINH, "playing"), (CHI, "withdrawn")):
            place = player if state == "over" else None
            add(db, schema.entries, event=id, player=player, status=status, place=place)


def test_outsiders_leave_unfinished_events_and_finished_ones_keep_their_places(
    either_database, tmp_path
):
    with closing(Database(either_database or tmp_path / "room.sqlite3")) as database:
        database.write_now(fill_events)
        database.upgrade()
        rows = database.read_now(lambda db: db.execute(select(schema.entries)).all())
        out = {(row.event, row.player) for row in rows if row.is_out}
        assert out == {("A", BINH), ("A", CHI), ("C", CHI)}
        placed = {(row.place, row.mark) for row in rows if row.event == "B"}
        assert placed == {(AN, None), (BINH, None), (CHI, "withdrawn")}
        told = select(schema.events.c.id).filter_by(has_news=True)
        assert database.read_now(lambda db: db.scalars(told).all()) == ["A"]
