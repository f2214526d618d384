"""The manual says what the code does."""

import doctest
import re
from pathlib import Path

import pytest

import chieubai
from chieubai.games import GAMES
from tests.records.samples import run_replay

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text("utf-8")


def test_the_python_examples_run():
    path = str(DOCS / "bot-writers/python-api.md")
    failed, attempted = doctest.testfile(path, module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_every_public_name_is_documented():
    assert [name for name in chieubai.__all__ if name not in page("bot-writers/python-api")] == []


def test_the_example_record_is_told_as_printed():
    record, telling = re.findall(r"```\w+\n(.*?)```", page("bot-writers/records"), re.DOTALL)
    assert run_replay("-", given=record).stdout == telling


@pytest.mark.parametrize("name", GAMES)
def test_every_house_rule_is_in_its_manual(name):
    rules = GAMES[name].game.rules_type.__struct_fields__
    assert [rule for rule in rules if f"\n| `{rule}` |" not in page(f"players/{name}")] == []
