"""A program written against a release works today."""

import json

import pytest

from tests.releases.commands import command_breaks, describe_commands
from tests.releases.examples import output_of, session_failures
from tests.releases.kept import FOLDER, RELEASES, kept
from tests.releases.library import describe_library, library_breaks
from tests.releases.wire import describe_socket, http_breaks, socket_breaks
from tests.support.client import Player
from tests.support.operator import succeeds

pytestmark = pytest.mark.parametrize("release", RELEASES)


def assert_none(breaks):
    found = sorted(set(breaks))
    assert not found, "\n".join(found)


async def test_the_http_api(release, server):
    visitor = Player(server)
    document = await visitor.call("GET", "api/openapi.json")
    await visitor.close()
    assert_none(http_breaks(kept(release, "openapi"), document))


def test_the_socket(release):
    assert_none(socket_breaks(kept(release, "socket"), describe_socket()))


def test_the_commands(release):
    assert_none(command_breaks(kept(release, "commands"), describe_commands()))


def test_the_python_api(release):
    assert_none(library_breaks(kept(release, "library"), describe_library()))


def test_the_examples_give_the_same_output(release):
    folder = FOLDER / release / "examples"
    sessions, scripts = sorted(folder.glob("*.pycon")), sorted(folder.glob("*.script"))
    assert sessions and scripts
    for path in sessions:
        assert session_failures(path.read_text("utf-8")) == ""
    for path in scripts:
        assert output_of(path.read_text("utf-8")) == path.with_suffix(".output").read_text("utf-8")


def test_the_example_bot_plays_in_the_arena(release, tmp_path):
    scripts = (path.read_text("utf-8") for path in (FOLDER / release).glob("examples/*.script"))
    (bot := tmp_path / "eager.py").write_text(next(s for s in scripts if "Eager:" in s), "utf-8")
    names = [f"{bot}:Eager", "greedy", "random", "easy"]
    result = json.loads(succeeds("arena", "samloc", *names, "--deals", 2, "--json"))
    assert result["games"] == 8
    assert [each["name"] for each in result["bots"]] == names
    assert result["bots"][0].keys() >= {"stakes_per_game", "ci95"}
