import json
import subprocess
import sys

import pytest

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
