# PyInstaller's recipe. `build.py` runs it where only the wheel and its needs are installed.
# ruff: noqa: F821
import gc
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

import chieubai
from chieubai.bot_kit.availability import can_compile

sys.path.insert(0, SPECPATH)
from licences import gather_licences

# The analysis keeps nearly all that it makes, so collecting only takes time.
gc.disable()

PACKAGE = Path(chieubai.__file__).parent
LEFT_OUT = [
    # A room of several nodes, and tools for programmers.
    *("psycopg", "psycopg_binary", "redis", "chieubai.envs", "chieubai.bots.training"),
    *("chieubai.games.samloc.training", "chieubai.games.xito.training", "chieubai.__main__"),
    *("chieubai.bots.puzzles.__main__", "chieubai.bots.puzzles.finding"),
    # Libraries mention these, and never load them here.
    *("setuptools", "pkg_resources", "distutils", "_distutils_hack", "PyInstaller", "packaging"),
    *("tkinter", "readline", "curses", "pydoc_data", "doctest", "lib2to3", "xmlrpc"),
    *("numba.cuda", "numba.tests", "numba.testing", "numba.pycc", "numba.runtests"),
    *("numpy.f2py", "numpy.distutils", "numpy.testing", "sqlalchemy.testing", "alembic.testing"),
    *("sqlalchemy.orm", "sqlalchemy.ext.asyncio"),
]
# Every Linux that the wheels run on has these.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so")
# Numba's OpenMP and TBB threads, which no code here uses.
UNUSED_LIBRARIES = ("omppool", "tbbpool", "libgomp", "libtbb")

MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}
# Games name their bots by import path, and Numba's C code imports a module of its own.
unseen = [name for name in MODULES if not name.startswith((*LEFT_OUT, "chieubai.store.migrations"))]
unseen += ["numba._devicearray"] if can_compile() else []
# `code_cache.py` reads these sources.
forms = {f"chieubai.{name}": "pyz+py" for name in ("bot_kit", "contract", "games", "cards", "errors")}
# Numba uses the given cache folder only for a function that was loaded from a file.
forms |= {name: "py" for name, path in MODULES.items() if b"@compiled" in path.read_bytes()}

analysis = Analysis(
    ["entry.py"],
    hiddenimports=unseen,
    datas=[
        *collect_data_files("chieubai"),
        *collect_data_files("chieubai", include_py_files=True, subdir="store/migrations"),
        *collect_data_files("confusable_homoglyphs"),
        *collect_data_files("tzdata"),
        *copy_metadata("chieubai"),
    ],
    excludes=LEFT_OUT,
    hookspath=[str(Path(SPECPATH, "hooks"))],
    module_collection_mode=forms,
)
binaries = [
    each
    for each in analysis.binaries
    if not Path(each[0]).name.startswith(SYSTEM_LIBRARIES + UNUSED_LIBRARIES)
]
# The installer's notes name folders of the machine that built this.
datas = [
    each
    for each in analysis.datas
    if not (Path(each[0]).parent.suffix == ".dist-info" and Path(each[0]).name != "METADATA")
    and not Path(each[0]).name.startswith(UNUSED_LIBRARIES)
]
sources = [source for _, source, _ in (*analysis.pure, *binaries, *datas) if source]
Path(DISTPATH, "LICENSES.txt").write_text(gather_licences(sources), encoding="utf-8")

program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="chieubai", upx=False
)
COLLECT(program, binaries, datas, name="program", upx=False)
