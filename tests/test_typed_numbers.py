"""A number on the command line is read as it was meant, or refused."""

import json

import pytest

from chieubai.cli import admin
from chieubai.server import run
from tests.support.operator import command, refusal, succeeds


@pytest.mark.parametrize("typed", ["5000", "5.000", "5,000", "5 000"])
def test_thousands_are_thousands(typed, monkeypatch, tmp_path):
    heard = []
    monkeypatch.setattr(admin, "ask", lambda *_, limit: heard.append(limit) or [])
    monkeypatch.setattr("chieubai.server.logs.set_up_logs", lambda: None)
    monkeypatch.setattr(run, "run", lambda config, *_: heard.append(config.rates.chat))
    succeeds("admin", "reports", "--limit", typed)
    succeeds("serve", "--data", tmp_path, "--rate", f"chat={typed}")
    assert heard == [5000, 5000]


@pytest.mark.parametrize("typed", ["-500", "0", "5.5", "0.500", "5k", ""])
def test_anything_else_is_refused_by_name(typed, monkeypatch, tmp_path):
    monkeypatch.setattr("chieubai.server.logs.set_up_logs", lambda: None)
    done = command("admin", "invite", "--data", tmp_path, "--uses", typed, COLUMNS="200")
    assert done.exit_code == 2 and f"'{typed}' is not a whole number from 1 to" in done.output
    assert f"not '{typed}'" in refusal("serve", "--data", tmp_path, "--rate", f"chat={typed}")


def test_the_arena_reads_its_game_and_rules_as_a_record_does(tmp_path):
    saved = tmp_path / "games.jsonl"
    options = "--deals", 2, "--rule", "limit=5.000", "--records", saved, "--json"
    succeeds("arena", "Xì tố", "caller", "caller", *options)
    record = json.loads(saved.read_text().splitlines()[0])
    assert (record["game"], record["rules"]) == ("xito", {"limit": 5000})
