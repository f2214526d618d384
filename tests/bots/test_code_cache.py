"""Compiled code is reused, but never once something that it was compiled from has changed."""

import importlib
import sys
from pathlib import Path

import grimp
import pytest

import chieubai
from chieubai.bots import code_cache

HEADER = "from chieubai.bots.compiled import compiled\n"
CALLER = f"{HEADER}from callee import size\n@compiled\ndef twice():\n    return 2 * size()\n"
CALLEE = f"{HEADER}from constants import SIZE\n@compiled\ndef size():\n    return SIZE\n"


@pytest.fixture
def start_afresh(tmp_path, monkeypatch):
    """Imports `games/caller.py` of a package in the temporary folder, as a new process would."""

    def forget():
        code_cache._fingerprint.cache_clear()
        code_cache._remove_stale_files.cache_clear()
        for name in ("caller", "callee", "constants"):
            sys.modules.pop(name, None)

    def start():
        forget()
        return importlib.import_module("caller").twice

    importlib.import_module("chieubai.bots.compiled")
    (tmp_path / "games").mkdir()
    monkeypatch.setattr(code_cache, "_PACKAGE", tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path / "games")
    yield start
    forget()


def test_a_change_two_modules_away_is_compiled_in(tmp_path, start_afresh):
    for name, text in {"caller": CALLER, "callee": CALLEE, "constants": "SIZE = 1"}.items():
        (tmp_path / "games" / f"{name}.py").write_text(text)
    assert start_afresh()() == 2
    twice = start_afresh()
    assert twice() == 2 and twice.stats.cache_hits
    folder = Path(twice.stats.cache_path)
    before = set(folder.iterdir())

    (tmp_path / "games" / "constants.py").write_text("SIZE = 5")
    assert start_afresh()() == 10
    after = set(folder.iterdir())
    assert len(after) == len(before) and not after & before


def test_every_module_that_compiled_code_imports_is_watched():
    package, graph = Path(chieubai.__file__).parent, grimp.build_graph("chieubai", cache_dir=None)
    watched = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        for pattern in code_cache._SOURCES
        for path in package.glob(pattern)
    }
    users = graph.find_modules_that_directly_import("chieubai.bots.compiled")
    assert users and users.union(*map(graph.find_upstream_modules, users)) <= watched
