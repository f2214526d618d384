import json

import pytest

from chieubai.games import GAMES
from chieubai.store.tables import TableStore
from tests.faults.simulation import run

FAULTS = ["commit fails", "commit's answer is lost", "message lost", "command repeated"]


def test_a_room_under_faults_loses_nothing_and_a_seed_repeats_it():
    tally, games = run(150, seed=1)
    assert all(tally[fault] for fault in ("crash", "stop", "freeze", "outage", "no bus", "sleep"))
    assert all(tally[fault] for fault in (*FAULTS, "disconnect", "late move", "leave", "time-out"))
    records = [json.loads(record) for _, record in games]
    for name, each in GAMES.items():
        played = {key for r in records if r["game"] == name for key in r.get("rules", ())}
        assert played == set(each.game.rules_type.__struct_fields__)
    assert any(record["game"] == "samloc" and len(record["hands"]) == 5 for record in records)
    assert run(150, seed=1) == (tally, games)


def test_it_would_notice_a_move_that_was_acknowledged_but_not_stored(monkeypatch):
    store = TableStore._store

    def store_no_moves(self, db, writes):
        store(self, db, writes)
        db.exec_driver_sql("UPDATE heads SET moves = ''")

    monkeypatch.setattr(TableStore, "_store", store_no_moves)
    with pytest.raises(AssertionError):
        run(60, seed=1)
