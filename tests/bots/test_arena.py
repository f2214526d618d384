import json
import subprocess
import sys

import pytest

from chieubai import SamLoc, read_records, replay

BOTS = """
class Folder:
    def choose(self, view, rng):
        print("thinking aloud")
        return "fold"

class Raises:
    def choose(self, view, rng):
        return 1 / 0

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
        ("mine.py:Raises", "raised ZeroDivisionError: division by zero"),
        ("mine.py:Cheats", "played 'bet 1' in deal 0, but"),
        ("mine.py:Forgets", "returned None"),
        ("mine.py:Idle", "needs a method choose"),
        ("mine.py:Missing", "no class 'Missing'"),
        ("gone.py:Bot", "no file 'gone.py'"),
        ("broken.py:Bot", "SyntaxError"),
        ("greedy", "unknown bot 'greedy'"),
    ],
)
def test_a_faulty_bot_gets_one_clear_line(arena, bot, complaint):
    done = arena("xito", bot, "caller", "--json")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout, complaint in line) == (1, "", True), line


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
