"""The pages for bot writers say what the code does."""

import json
import re
import shlex
import subprocess
import sys

from tests.records.test_docs import page
from tools.socket_reference import socket_reference

PAGE = page("bot-writers/writing-bots")
BOT, ENVIRONMENT = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_ten_line_bot_plays_in_the_arena(tmp_path):
    assert len(BOT.splitlines()) == 10
    (tmp_path / "eager.py").write_text(BOT, "utf-8")
    (line,) = re.findall(r"^chieubai arena .*", PAGE, re.MULTILINE)
    command = [sys.executable, "-m", *shlex.split(line), "--deals", "5", "--json"]
    played = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(played.stdout)["bots"][0]["name"] == "eager.py:Eager"


def test_a_crash_comes_back_by_the_steps_in_the_manual(tmp_path):
    def run(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    # It fails after a few moves, with a message that only the same view and luck can give.
    crash = "luck = rng.random(); assert len(view.log) < 10, (luck, view)\n        moves = "
    (tmp_path / "eager.py").write_text(BOT.replace("moves = ", crash), "utf-8")
    (steps,) = re.findall(r"```py\n(.*?)```", PAGE, re.DOTALL)
    crashed = run("-m", "chieubai", "arena", "samloc", "random", "eager.py:Eager", "greedy")
    cause = run("-c", steps).stderr.splitlines()[-1]
    assert cause.startswith("AssertionError: (0.") and cause in crashed.stderr.splitlines()
    assert run("-m", "chieubai", "replay", "crash.json").returncode == 0


def test_the_environment_example_plays_a_game(capsys):
    exec(ENVIRONMENT)
    assert capsys.readouterr().out.count("stakes") == 3


def test_the_socket_reference_is_current():
    assert page("bot-writers/socket") == socket_reference(), "run `make docs`"
