"""Output suits the encodings that Windows gives to a pipe, and a terminal of any colour."""

import io
import json
import re
import sys

import pytest
import segno
import typer

from chieubai import cli
from chieubai.cli.announcing import print_qr

in_windows_encodings = pytest.mark.parametrize("encoding", ["cp1252", "cp1258"])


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


@in_windows_encodings
def test_every_help_page_prints(run, encoding):
    assert "Chieu Bài: a card room for Sâm loc" in run("--help")[1].decode(encoding)
    for words in every_command(typer.main.get_command(cli.app)):
        status, output = run(*words, "--help")
        assert status == 0 and b"Usage" in output


@in_windows_encodings
def test_errors_lose_only_their_marks_and_json_loses_nothing(run, encoding, tmp_path):
    status, output = run("audit", "--data", str(tmp_path / "Tết Nguyễn"))
    assert status == 1 and b"Tet Nguyen" in output
    (path := tmp_path / "Tết.py").write_text("from chieubai.bot_kit.random_bot import RandomBot")
    _, output = run("arena", "xito", f"{path}:RandomBot", "easy", "--deals", "2", "--json")
    assert json.loads(output)["bots"][0]["name"] == f"{path}:RandomBot"


def dark_halves(line, is_dark_theme):
    """Whether the top and the bottom of each cell are dark, as a terminal would paint them."""
    usual = {"38": not is_dark_theme, "48": is_dark_theme}
    dark, cells = dict(usual), []
    for codes, letter in re.findall(r"\x1b\[([\d;]+)m|(.)", line):
        if letter:
            halves = letter in "█▀", letter in "█▄"
            cells.append([dark["38" if is_inked else "48"] for is_inked in halves])
        elif codes == "0":
            dark = dict(usual)
        for layer, colour in re.findall(r"([34]8);5;(\d+)", codes):
            dark[layer] = {"16": True, "231": False}[colour]
    assert dark == usual, "the colours would run on into the next line"
    return list(zip(*cells, strict=True))


@pytest.mark.parametrize("is_dark_theme", [True, False])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1258"])
def test_a_qr_code_is_black_on_white_in_any_theme(encoding, is_dark_theme, monkeypatch):
    link = "http://192.168.1.5:8000/#/invite/0123456789abcdef0123"
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), encoding))
    print_qr(link)
    stream.seek(0)
    lines = [dark_halves(line, is_dark_theme) for line in stream.read().splitlines()]
    if encoding == "utf-8":
        rows = [row for halves in lines for row in halves][:-1]
    else:
        rows = [top[::2] for top, _ in lines]
    assert rows == list(segno.make_qr(link).matrix_iter(border=2))
