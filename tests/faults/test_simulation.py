import json
from functools import partial
from itertools import cycle

import pytest
from msgspec.structs import replace

from chieubai.api.topics import Topics
from chieubai.features.events.scoring import add_event_games
from chieubai.features.registry import GAME_LISTENERS
from chieubai.games import GAMES
from chieubai.runtime import storage
from chieubai.store import games as stored_games
from chieubai.store import tables as stored_tables
from chieubai.store.tables import TableStore
from chieubai.table import queueing, schedule, turn_time, waiting
from chieubai.table.formats.event import EventTable
from chieubai.table.table import Table
from tests.faults import machine, simulation
from tests.faults.simulation import run

MOST_SEEDS = 40
FAMILY, EVENT = {"tables": 1, "company": "family"}, {"tables": 0, "entrants": 5}
FAULTS = [
    *("crash", "stop", "freeze", "outage", "no bus"),
    *("commit fails", "commit's answer is lost", "message lost", "command repeated"),
]
EVENING = [
    *FAULTS,
    *("resumed", "refused: table_paused", "seated from the queue", "passed over"),
    *("extra time asked for", "refused: time_used", "unrated for a stand-in", "rated"),
    *(
        "new game",
        "new stake",
        "new seats",
        "stake accepted",
        "topped up",
        "dealt without a doubter",
    ),
    *("loser gave way", "seats swapped", "split", "followed a split", "change cancelled"),
    *("long pause", "public pause", "no clock", "extra time unasked"),
    *("deal held for the settings", "command sent again", "games reckoned"),
    *(f"{it} outlived its holder" for it in ("pause", "queue", "extra time", "stand-in", "change")),
]

pytestmark = pytest.mark.slow


def play_until_seen(wanted, *rooms):
    """Any change to the room changes what a seed does, so it goes on to as many as it takes."""
    missing = set(wanted)
    for seed, room in zip(range(MOST_SEEDS), cycle(rooms)):
        tally, games = run(seed=seed, **room)
        missing -= {*(+tally), *terms_of(games)}
        if not missing:
            return
    pytest.fail(f"never happened: {sorted(missing, key=str)}")


def terms_of(games):
    for record in (json.loads(text) for _, text in games):
        yield record["game"], len(record["hands"])
        yield from ((record["game"], rule) for rule in record.get("rules", ()))


def test_a_room_under_faults_loses_nothing():
    habits = ["disconnect", "late move", "leave", "time-out", "page hidden", "topic told"]
    habits += ["card shown", "shown card told to a new socket"]
    waits = ["sleep", "solo deal", "everybody goes", "room stopped", "play on", "void game"]
    rules = [(n, key) for n, it in GAMES.items() for key in it.game.rules_type.__struct_fields__]
    play_until_seen([*FAULTS, *habits, *waits, *rules, ("samloc", 5)], {"games": 70})


def test_events_under_faults_seat_each_round_and_count_each_game_once():
    steps = ["pause", "withdrawal", "removal", "everybody goes", "events over", "card shown"]
    play_until_seen([*FAULTS, *steps], {"games": 25, "tables": 0, "entrants": 7})


def test_an_evening_under_faults_keeps_its_promises():
    rooms = [{"games": 25, "tables": 1, "company": each} for each in ("family", "strangers")]
    play_until_seen(EVENING, *rooms)


@pytest.mark.parametrize(
    "room",
    [{"tables": 4}, {"tables": 1, "entrants": 5}, FAMILY],
)
def test_a_seed_repeats_a_run(room):
    assert run(8, seed=2, **room) == run(8, seed=2, **room)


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
    ("owner", "name", "stand_in", "room", "words"),
    [
        (waiting, "must_wait", lambda table: False, {}, "with nobody there"),
        (waiting, "awaited", lambda table: [], FAMILY, "not waited for"),
        (EventTable, "must_wait", lambda self, table: False, EVENT, "with nobody there"),
    ],
)
def test_it_would_notice_a_clock_that_runs_for_nobody(
    monkeypatch, owner, name, stand_in, room, words
):
    monkeypatch.setattr(owner, name, stand_in)
    monkeypatch.setattr(simulation, "FAULTS", ["everybody goes"])
    with pytest.raises(AssertionError, match=words):
        for seed in range(10):
            run(50, seed, **room)


def show_every_seat(show, table, _):
    for seat in range(table.game.players):
        show(table, seat)


@pytest.mark.parametrize(
    ("owner", "name", "broken", "words"),
    [
        (Table, "show", show_every_seat, "may not see"),
        (Table, "show", lambda _, table, seat: table.game.show(seat), "has no opening"),
        (stored_tables, "store_shown", lambda *_: None, "missing from the history"),
    ],
    ids=["leak", "proof", "history"],
)
def test_it_would_notice_a_card_that_is_shown_wrongly(monkeypatch, owner, name, broken, words):
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: broken(real, *args))
    with pytest.raises(AssertionError, match=words):
        for seed in range(MOST_SEEDS):
            run(10, seed)


def whatever_the_stake(_, table):
    return [entry for entry in table.state.queue if not entry.refused]


def with_no_break(set_pause, table, pause, is_on):
    set_pause(table, pause, is_on and pause != "break")


def as_if_unused(lengthen, table, seat, turn):
    if turn == table.turn:
        seat.longer_turn = None
    lengthen(table, seat, turn)


@pytest.mark.parametrize(
    ("owner", "name", "broken", "words"),
    [
        (queueing, "next_in_line", whatever_the_stake, "a stake that was not accepted"),
        (queueing, "next_in_line", lambda find, table: find(table)[::-1], "seated out of turn"),
        (schedule, "set_pause", with_no_break, "played in a pause"),
        (turn_time, "lengthen", as_if_unused, "extra time twice"),
        (stored_games, "is_rated", lambda *_: True, "a stand-in's game was rated"),
        (storage, "decode_state", lambda read, text: replace(read(text), coming=None), "was lost"),
    ],
    ids=["stake", "queue", "pause", "extra time", "stand-in", "change"],
)
def test_it_would_notice_an_evenings_broken_promise(monkeypatch, owner, name, broken, words):
    monkeypatch.setattr(owner, name, partial(broken, getattr(owner, name)))
    with pytest.raises(AssertionError, match=words):
        for seed in range(MOST_SEEDS):
            run(25, seed, **FAMILY)
