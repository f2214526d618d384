import json
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest
import typer

from chieubai import Record, SamLoc, read_records, replay
from chieubai.bots import timekeeping
from chieubai.bots.arena import Match, play_deals
from chieubai.bots.loading import BotError, Position
from chieubai.cli import crashes
from tests.support.processes import all_end

pytestmark = pytest.mark.slow

BOTS = """
import itertools, os, time
from chieubai import Move

class Loops:
    def choose(self, view, rng):
        return self.think(view) if len(view.log) > 8 else view.moves[-1]

    def think(self, view):
        print(view, flush=True)
        while True:
            pass

class HoldsTheLock:
    def choose(self, view, rng):
        return sum(itertools.repeat(0))

class Waits:
    def choose(self, view, rng):
        open(f"{os.getpid()}.pid", "w").close()
        time.sleep(600)

class NeverLoads(Waits):
    def __init__(self):
        time.sleep(600)

class Ponders:
    def choose(self, view, rng):
        time.sleep(0.3)
        return "fold"

class Folder:
    def choose(self, view, rng):
        print("thinking aloud")
        return "fold"

class Raises:
    def choose(self, view, rng):
        return self.think(view) if view.to_call else view.moves[-1]

    def think(self, view):
        return 1 / 0

class Garbles:
    def choose(self, view, rng):
        return Move("show", (7,))

class Cheats:
    def choose(self, view, rng):
        return "bet 1"

class Forgets:
    def choose(self, view, rng):
        pass

class Idle:
    pass
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("class Bot(:\n")

    def run(*arguments):
        command = [sys.executable, "-m", "chieubai", "arena", "--deals", "20", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_a_class_in_a_file_plays_each_deal_from_each_seat(arena):
    result = json.loads(arena("xito", "mine.py:Folder", "caller", "--json").stdout)
    assert result == {
        "games": 40,
        "bots": [
            {"name": "mine.py:Folder", "stakes_per_game": -1, "ci95": 0},
            {"name": "caller", "stakes_per_game": 1, "ci95": 0},
        ],
    }


def test_the_seed_decides_the_result(arena):
    line_up = ("samloc", "greedy", "random", "random", "--json", "--seed")
    first, again, other = (arena(*line_up, seed).stdout for seed in "112")
    assert first == again != other
    assert sum(bot["stakes_per_game"] for bot in json.loads(first)["bots"]) == pytest.approx(0)
    assert "60 games" in arena(*line_up[:4]).stdout


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ("mine.py:Idle", "needs a method choose"),
        ("mine.py:Missing", "no class 'Missing'"),
        ("gone.py:Bot", "no file 'gone.py'"),
        ("greedy", "raiser, or path/to/file.py:Class"),
    ],
)
def test_a_misnamed_bot_gets_one_clear_line(arena, bot, complaint):
    done = arena("xito", bot, "caller", "--json")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout, complaint in line) == (1, "", True), line


@pytest.mark.parametrize(
    ("bot", "complaint"),
    [
        ("mine.py:Raises", "raised ZeroDivisionError: division by zero"),
        ("mine.py:Cheats", "played 'bet 1', but"),
        ("mine.py:Forgets", "returned None"),
        ("mine.py:Garbles", "returned Move(verb='show', cards=(7,))"),
    ],
)
def test_a_bot_that_fails_leaves_its_position(arena, tmp_path, bot, complaint):
    done = arena("xito", bot, "caller", "--json")
    assert (done.returncode, done.stdout, complaint in done.stderr) == (1, "", True), done.stderr
    text = (tmp_path / "crash.json").read_text()
    (record,), seat = read_records(text), json.loads(text)["crash"]["seat"]
    legal = replay(record).legal_moves(seat)
    assert legal and record.names[seat] == bot
    assert f"could have played: {', '.join(map(str, legal))}\n" in done.stderr
    frames = re.findall(r'File ".*?(\w+\.py)", line \d+, in (\w+)', done.stderr)
    assert frames == ([("mine.py", "choose"), ("mine.py", "think")] if "Raises" in bot else [])


def test_a_bot_that_loops_is_stopped_with_the_very_view_that_it_had(arena, tmp_path):
    done = arena("samloc", "greedy", "mine.py:Loops", "--json", "--move-seconds", "1")
    assert (done.returncode, done.stdout) == (1, "")
    assert "mine.py:Loops took over 1 s for a move" in done.stderr
    assert re.findall(r'File ".*?", line \d+, in (\w+)', done.stderr) == ["choose", "think"]
    text = (tmp_path / "crash.json").read_text()
    (record,), seat = read_records(text), json.loads(text)["crash"]["seat"]
    assert record.names[seat] == "mine.py:Loops" and str(replay(record).view(seat)) in done.stderr


def test_a_loop_in_native_code_is_stopped_too(arena):
    done = arena("xito", "mine.py:HoldsTheLock", "caller", "--json", "--move-seconds", "1")
    assert done.returncode == 1 and "took over 1 s" in done.stderr and "crash.json" in done.stderr


def test_the_limit_is_for_each_move_and_loading_has_its_own(arena, tmp_path, monkeypatch):
    def match(name):
        return Match("xito", (f"{tmp_path / 'mine.py'}:{name}",) * 2, 0)

    assert len(list(play_deals(match("Ponders"), 6, 1))) == 6
    monkeypatch.setattr(timekeeping, "LOADING_SECONDS", 2)
    with pytest.raises(BotError, match="NeverLoads took over 2 s to load"):
        list(play_deals(match("NeverLoads"), 2, 1))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_stuck_bot_ends_with_the_command_even_with_no_limit(arena, tmp_path, ending):
    command = [sys.executable, "-m", "chieubai", "arena", "xito", "mine.py:Waits", "caller"]
    with subprocess.Popen([*command, "--move-seconds=0", "--json"], cwd=tmp_path) as process:
        while not (pids := [int(file.stem) for file in tmp_path.glob("*.pid")]):
            assert process.poll() is None
            time.sleep(0.05)
        stuck = list(map(psutil.Process, pids))
        process.send_signal(ending)
        assert all_end(stuck) and process.wait(60)


def test_a_file_that_cannot_be_loaded_shows_where(arena):
    done = arena("xito", "broken.py:Bot", "caller", "--json")
    assert done.returncode == 1 and "class Bot(:" in done.stderr and "runpy" not in done.stderr


def test_a_crash_replaces_no_file_and_is_never_lost(tmp_path, monkeypatch, capsys):
    def report(seed):
        error = BotError("it failed")
        error.position = Position(Record(game="xito", stake=1, hands=[]), 0, 0, seed, "fold")
        with pytest.raises(typer.Exit):
            crashes.report_crash(error)
        return capsys.readouterr().err.splitlines()[-1]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(crashes, "MAX_CRASH_FILES", 2)
    (tmp_path / "crash.json").write_text("mine")
    assert report("a").endswith("replay crash-2.json") and report("a").endswith("crash-2.json")
    assert json.loads(report("b"))["crash"]["seed"] == "b"
    assert (tmp_path / "crash.json").read_text() == "mine"


def test_games_under_house_rules_are_saved_as_records_that_add_up(arena, tmp_path):
    rules = ["--rule", "chop_chain=last", "--rule", "out_on_twos=null", "--rule", "chop = 7"]
    bots = ["normal", *["greedy"] * 4]
    done = arena("samloc", *bots, "--preset", "village", *rules, "--records", "g.jsonl", "--json")
    records = list(read_records((tmp_path / "g.jsonl").read_bytes()))
    result, games = json.loads(done.stdout), list(map(replay, records))
    assert len(records) == result["games"] == 100
    expected = SamLoc.presets(10)["village"] | {"chop_chain": "last", "chop": 7}
    assert records[0].rules | {"out_on_twos": 20} == expected
    assert games[0].rules.out_on_twos is None
    assert all(
        record.first == SamLoc.first_lead(game.hands, expected, None)
        for record, game in zip(records, games, strict=True)
    )
    won = sum(
        game.result.net[record.names.index("normal")]
        for record, game in zip(records, games, strict=True)
    )
    assert won / 10 / 100 == pytest.approx(result["bots"][0]["stakes_per_game"])


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--preset village", "unknown preset 'village'; try standard or popular or southern"),
        ("--rule deck", "write a rule as KEY=VALUE, not 'deck'"),
        ("--rule dek=52", "the nearest is 'deck'"),
        ("--rule suits=clubs", 'must be "hearts" or "spades"'),
        ("--rule deck=28 caller caller caller caller", "28-card deck is enough for 5 players"),
        ("--records mine.py", "cannot save the records in mine.py: File exists"),
        ("--records gone/games.jsonl", "No such file"),
        ("--records games.jsonl wizard", "unknown bot"),
    ],
)
def test_a_bad_option_gets_one_clear_line_and_touches_no_file(
    arena, tmp_path, arguments, complaint
):
    done = arena("xito", "caller", "caller", "--json", *arguments.split())
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout, complaint in line) == (1, "", True), line
    assert (tmp_path / "mine.py").read_text() == BOTS
    assert not (tmp_path / "games.jsonl").exists()
