"""The first release's Xì tố expert, for the arena: `bench/first_release.py:Expert`.

It is taken from the git history into a temporary folder, under another package name.
"""

import io
import subprocess
import sys
import tarfile
import tempfile
from importlib import import_module
from pathlib import Path

from filelock import FileLock

from chieubai import Move

COMMIT = "eef3d2c"
PACKAGE = "chieubai_first"


def _unpack() -> Path:
    folder = Path(tempfile.gettempdir(), f"chieubai-{COMMIT}")
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / PACKAGE).exists():
            command = ["git", "archive", f"{COMMIT}:src", "chieubai"]
            archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(folder, filter="data")
            for path in (folder / "chieubai").rglob("*.py"):
                path.write_bytes(path.read_bytes().replace(b"chieubai", PACKAGE.encode()))
            (folder / "chieubai").rename(folder / PACKAGE)
    return folder


sys.path.insert(0, str(_unpack()))


def module(name: str):
    return import_module(f"{PACKAGE}.{name}")


class Expert:
    def __init__(self):
        self.bot = module("bots").make_bot("xito", "expert")

    def choose(self, view, rng):
        move = self.bot.choose(view, rng)
        return Move(move.verb, move.cards, move.chips)
