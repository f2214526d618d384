"""Compiled code is reused, but never once something that it was compiled from has changed."""

import importlib
import sys
from pathlib import Path

import grimp
import numba
import pytest

from chieubai.bot_kit import code_cache

HEADER = "from chieubai.bot_kit.compiled import compiled\n"
CALLER = f"{HEADER}from games.callee import size\n@compiled\ndef twice():\n    return 2 * size()\n"
CALLEE = f"{HEADER}from games import constants\n@compiled\ndef size():\n    return constants.SIZE\n"


@pytest.fixture
def start_afresh(tmp_path, monkeypatch):
    """Imports `games/caller.py` from the temporary folder, as a new process would."""

    def forget():
        code_cache._cache_folder.cache_clear()
        for name in ("games", "games.caller", "games.callee", "games.constants"):
            sys.modules.pop(name, None)

    def start(size):
        forget()
        (tmp_path / "games/constants.py").write_text(f"SIZE = {size}")
        return importlib.import_module("games.caller").twice

    importlib.import_module("chieubai.bot_kit.compiled")
    (tmp_path / "games").mkdir()
    (tmp_path / "games/caller.py").write_text(CALLER)
    (tmp_path / "games/callee.py").write_text(CALLEE)
    monkeypatch.setattr(code_cache, "_PACKAGE", tmp_path)
    monkeypatch.setattr(code_cache, "user_cache_path", lambda *_: tmp_path / "home")
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)
    yield start
    forget()


def test_a_change_two_modules_away_is_compiled_in_and_one_elsewhere_is_not(tmp_path, start_afresh):
    assert start_afresh(1)() == 2
    (tmp_path / "unrelated.py").write_text("SIZE = 3")
    twice = start_afresh(1)
    assert twice() == 2 and twice.stats.cache_hits
    (old,) = (tmp_path / "__pycache__").iterdir()
    (kept := old.with_name("chieubai-notes")).mkdir()

    twice = start_afresh(5)
    assert twice() == 10 and numba.config.CACHE_DIR == ""
    assert set(old.parent.iterdir()) == {kept, Path(twice.stats.cache_path).parent}
    assert not old.exists()


def test_a_package_that_cannot_be_written_to_uses_the_users_folder_or_none(tmp_path, start_afresh):
    (tmp_path / "__pycache__").touch()
    (tmp_path / "home").touch()
    assert start_afresh(1)() == 2 and not any(tmp_path.rglob("*.nbc"))
    (tmp_path / "home").unlink()
    assert start_afresh(2)() == 4 and any((tmp_path / "home").rglob("*.nbc"))


def test_the_version_covers_all_that_compiled_code_imports():
    graph = grimp.build_graph("chieubai", cache_dir=None)
    users = graph.find_modules_that_directly_import("chieubai.bot_kit.compiled")
    assert users
    modules = users.union(*map(graph.find_upstream_modules, users))
    files = {Path(importlib.util.find_spec(module).origin) for module in modules}
    assert files <= set(code_cache._source_files())
