"""The pages for bot writers say what the code does."""

import json
import re
import shlex
import subprocess
import sys

from tests.records.test_docs import page
from tools.socket_reference import socket_reference

BOT, ENVIRONMENT = re.findall(r"```python\n(.*?)```", page("writing-bots"), re.DOTALL)


def test_the_ten_line_bot_plays_in_the_arena(tmp_path):
    assert len(BOT.splitlines()) == 10
    (tmp_path / "eager.py").write_text(BOT, "utf-8")
    (line,) = re.findall(r"^chieubai arena .*", page("writing-bots"), re.MULTILINE)
    command = [sys.executable, "-m", *shlex.split(line), "--deals", "5", "--json"]
    played = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(played.stdout)["bots"][0]["name"] == "eager.py:Eager"


def test_the_environment_example_plays_a_game(capsys):
    exec(ENVIRONMENT)
    assert capsys.readouterr().out.count("stakes") == 3


def test_the_socket_reference_is_current():
    assert page("socket") == socket_reference(), "run `make docs`"
