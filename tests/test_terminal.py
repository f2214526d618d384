"""Every command prints under the encodings that Windows gives to a pipe or a file."""

import io
import json
import sys

import pytest
import typer

from chieubai import cli

pytestmark = pytest.mark.parametrize("encoding", ["cp1252", "cp1258"])


@pytest.fixture
def run(encoding, monkeypatch):
    def output_of(*words):
        written = io.BytesIO()
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ended:
            patch.setattr(sys, "argv", ["chieubai", *words])
            patch.setattr(sys, "stdout", stream := io.TextIOWrapper(written, encoding))
            patch.setattr(sys, "stderr", stream)
            cli.main()
        stream.flush()
        return ended.value.code, written.getvalue()

    return output_of


def every_command(command, words=()):
    yield words
    for name, inner in getattr(command, "commands", {}).items():
        yield from every_command(inner, (*words, name))


def test_every_help_page_prints(run, encoding):
    assert "Chieu Bài: a card room for Sâm loc" in run("--help")[1].decode(encoding)
    for words in every_command(typer.main.get_command(cli.app)):
        status, output = run(*words, "--help")
        assert status == 0 and b"Usage" in output


def test_errors_lose_only_their_marks_and_json_loses_nothing(run, encoding, tmp_path):
    status, output = run("audit", "--data", str(tmp_path / "Tết Nguyễn"))
    assert status == 1 and b"Tet Nguyen" in output
    (path := tmp_path / "Tết.py").write_text("from chieubai.bots.random_bot import RandomBot")
    _, output = run("arena", "xito", f"{path}:RandomBot", "easy", "--deals", "2", "--json")
    assert json.loads(output)["bots"][0]["name"] == f"{path}:RandomBot"
