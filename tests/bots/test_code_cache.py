"""Compiled code is reused, but never once something that it was compiled from has changed."""

import importlib
import sys
from pathlib import Path

import grimp
import pytest

import chieubai
from chieubai.bot_kit import code_cache

HEADER = "from chieubai.bot_kit.compiled import compiled\n"
CALLER = f"{HEADER}from kit.callee import size\n@compiled\ndef twice():\n    return 2 * size()\n"
CALLEE = f"{HEADER}from kit import constants\n@compiled\ndef size():\n    return constants.SIZE\n"


@pytest.fixture
def start_afresh(tmp_path, monkeypatch):
    """Imports `kit/caller.py` from the temporary folder, as a new process would."""

    def forget():
        for name in ("_fingerprint", "_imports_of", "_remove_stale_files"):
            getattr(code_cache, name).cache_clear()
        for name in ("kit", "kit.caller", "kit.callee", "kit.constants"):
            sys.modules.pop(name, None)

    def start():
        forget()
        return importlib.import_module("kit.caller").twice

    importlib.import_module("chieubai.bot_kit.compiled")
    (tmp_path / "kit").mkdir()
    monkeypatch.setattr(code_cache, "_PACKAGE", tmp_path / "kit")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)
    yield start
    forget()


def test_a_change_two_modules_away_is_compiled_in_and_one_elsewhere_is_not(tmp_path, start_afresh):
    for name, text in {"caller": CALLER, "callee": CALLEE, "constants": "SIZE = 1"}.items():
        (tmp_path / "kit" / f"{name}.py").write_text(text)
    assert start_afresh()() == 2
    (tmp_path / "kit" / "unrelated.py").write_text("SIZE = 3")
    twice = start_afresh()
    assert twice() == 2 and twice.stats.cache_hits
    folder = Path(twice.stats.cache_path)
    before = set(folder.iterdir())

    (tmp_path / "kit" / "constants.py").write_text("SIZE = 5")
    assert start_afresh()() == 10
    after = set(folder.iterdir())
    assert len(after) == len(before) and not after & before


def test_the_sources_of_compiled_code_are_those_that_it_imports():
    package, graph = Path(chieubai.__file__).parent, grimp.build_graph("chieubai", cache_dir=None)
    users = graph.find_modules_that_directly_import("chieubai.bot_kit.compiled")
    assert users
    for module in users:
        watched = {
            ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(
                ".__init__"
            )
            for path in code_cache._sources_of(module)
        }
        assert watched == {module, *graph.find_upstream_modules(module)}
