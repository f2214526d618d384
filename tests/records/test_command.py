"""`chieubai replay`, run as a user runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path
from unicodedata import normalize

import pytest

from tests.records.samples import COMMAND, SHEDDING, run_replay, written

CASE_FILES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))


@pytest.mark.parametrize("path", CASE_FILES, ids=lambda path: path.stem)
def test_every_case_gives_its_expected_line(path):
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    done = run_replay(path, "--json")
    for case, text in zip(cases, done.stdout.splitlines(), strict=True):
        line, expected = json.loads(text), case["expect"]
        if "error" in expected:
            assert line["error"]["move"] == expected["error"]["move"], case["name"]
            assert line["error"]["message"]
        else:
            assert {key: line.get(key) for key in expected} == expected, case["name"]
    assert done.returncode == any("error" in case["expect"] for case in cases)
    assert done.stderr == ""


@pytest.mark.parametrize("path", CASE_FILES, ids=lambda path: path.stem)
def test_every_case_is_told(path):
    done = run_replay(path)
    headings = [line for line in done.stdout.splitlines() if line.startswith("Record ")]
    assert len(headings) == len(path.read_text("utf-8").splitlines())
    assert done.stderr == ""


def test_the_telling_explains_short_payments_and_the_fee():
    record = written(SHEDDING, stacks=[0, 200], rules={"fee_percent": 10}, names=["An", "Bình"])
    done = run_replay("-", given=record)
    assert done.returncode == 0
    assert "  Bình pays An 140: played no card (cóng)\n" in done.stdout
    assert "  Bình pays An 60 of 200 owed (out of chips): still holds a 2" in done.stdout
    assert "  An pays the house 20: the 10% fee\n" in done.stdout
    assert done.stdout.endswith("Result: An wins\n  An    +180\n  Bình  -200\n  Fee    +20\n")


def test_a_name_with_separate_accents_keeps_the_columns_straight():
    names = ["An", "Nguyễn"]
    composed, separate = (
        run_replay("-", given=written(SHEDDING, names=[normalize(form, n) for n in names])).stdout
        for form in ("NFC", "NFD")
    )
    assert "  An      +" in composed
    assert normalize("NFC", separate) == composed


def test_the_telling_goes_as_far_as_the_moves_do():
    records = [written(moves=["1 bet 20", "1 fold"]), written(moves=[])]
    done = run_replay("-", given="\n".join(records))
    assert "Seat 1 bets 20\n\nRefused at move 1: it is the turn of seat 0" in done.stdout
    assert done.stdout.endswith("Unfinished: waiting for Seat 1\n")
    assert done.returncode == 1


def test_a_file_cannot_put_control_characters_on_the_terminal():
    bad = "\x1b[2J\x9b\u202e\ud800"
    places = [
        {"names": [bad, "B"]},
        {"game": bad},
        {"moves": [f"1 {bad}"]},
        {"moves": [[bad]]},
        {"hands": [bad, bad]},
        {"rules": {bad: 1}},
        {"rules": {"ties": bad}},
    ]
    done = run_replay("-", given="\n".join(written(**place) for place in places))
    assert done.stdout.count("Record ") == len(places)
    assert done.stdout.replace("\n", "").isprintable()


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_without_unicode_gets_plain_letters(encoding, tmp_path):
    (path := tmp_path / "game.json").write_text(written())
    done = run_replay(path, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert done.stdout.startswith("Record 1: Xi to, stake 10\n  Seat 0  Qs Qh 7c 8c 9c")


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_gets_one_line(name, tmp_path):
    done = run_replay(name, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"chieubai: cannot replay '{name}': ")
    assert done.stderr.count("\n") == 1


def test_empty_input_is_noted():
    done = run_replay("-", "--json")
    assert (done.returncode, done.stdout) == (0, "")
    assert "no records" in done.stderr


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, CASE_FILES[0]], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_replaying_imports_no_server_library():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND, "-"],
        input=written(),
        capture_output=True,
        encoding="utf-8",
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "chieubai.records.reading" in imported
    assert not imported & {"aiohttp", "sqlalchemy", "alembic"}
