import json

import pytest

from chieubai.api.topics import Topics
from chieubai.features.events.scoring import add_event_games
from chieubai.features.registry import GAME_LISTENERS
from chieubai.games import GAMES
from chieubai.store.tables import TableStore
from chieubai.table import waiting
from chieubai.table.formats.event import EventTable
from tests.faults import machine, simulation
from tests.faults.simulation import run

FAULTS = ["commit fails", "commit's answer is lost", "message lost", "command repeated"]

pytestmark = pytest.mark.slow


def test_a_room_under_faults_loses_nothing_and_a_seed_repeats_it():
    tally, games = run(150, seed=1)
    assert all(tally[fault] for fault in ("crash", "stop", "freeze", "outage", "no bus", "sleep"))
    assert all(tally[fault] for fault in (*FAULTS, "disconnect", "late move", "leave", "time-out"))
    assert tally["solo deal"] and tally["page hidden"] and tally["topic told"]
    assert all(tally[each] for each in ("everybody goes", "room stopped", "play on", "void game"))
    records = [json.loads(record) for _, record in games]
    for name, each in GAMES.items():
        played = {key for r in records if r["game"] == name for key in r.get("rules", ())}
        assert played == set(each.game.rules_type.__struct_fields__)
    assert any(record["game"] == "samloc" and len(record["hands"]) == 5 for record in records)
    assert run(150, seed=1) == (tally, games)


def test_events_under_faults_seat_each_round_and_count_each_game_once():
    tally, _ = run(50, seed=1, tables=0, entrants=7)
    assert all(tally[fault] for fault in ("crash", "stop", "freeze", "outage", "no bus", *FAULTS))
    assert all(
        tally[step] for step in ("pause", "withdrawal", "removal", "everybody goes", "events over")
    )
    assert run(8, seed=2, tables=1, entrants=5) == run(8, seed=2, tables=1, entrants=5)


def test_it_would_notice_a_game_that_an_event_counts_twice(monkeypatch):
    monkeypatch.setattr(machine, "GAME_LISTENERS", [*GAME_LISTENERS, add_event_games])
    with pytest.raises(AssertionError, match="again"):
        run(1, seed=1, tables=0, entrants=4)


def test_it_would_notice_a_page_that_misses_a_change_while_the_bus_is_down(monkeypatch):
    monkeypatch.setattr(Topics, "doubt_everything", lambda self: None)
    monkeypatch.setattr(simulation, "FAULTS", ["no bus"])
    with pytest.raises(AssertionError, match="never told"):
        for seed in range(3):
            run(20, seed, tables=1, entrants=4)


def test_it_would_notice_a_move_that_was_acknowledged_but_not_stored(monkeypatch):
    store = TableStore._store

    def store_no_moves(self, db, writes):
        store(self, db, writes)
        db.exec_driver_sql("UPDATE heads SET moves = ''")

    monkeypatch.setattr(TableStore, "_store", store_no_moves)
    with pytest.raises(AssertionError):
        run(60, seed=1)


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "entrants", "words"),
    [
        (waiting, "must_wait", lambda table: False, 0, "with nobody there"),
        (waiting, "awaited", lambda table: [], 0, "not waited for"),
        (EventTable, "must_wait", lambda self, table: False, 5, "with nobody there"),
    ],
)
def test_it_would_notice_a_clock_that_runs_for_nobody(
    monkeypatch, owner, name, stand_in, entrants, words
):
    monkeypatch.setattr(owner, name, stand_in)
    monkeypatch.setattr(simulation, "FAULTS", ["everybody goes"])
    with pytest.raises(AssertionError, match=words):
        for seed in range(10):
            run(50, seed, tables=0 if entrants else 4, entrants=entrants)
