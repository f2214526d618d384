"""Makes the self-contained download for this kind of computer from a wheel."""

import argparse
import platform
import shutil
import subprocess
import sys
import tarfile
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
CONSTRAINTS = HERE.parents[1] / "constraints.txt"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PROCESSOR = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}.get(
    platform.machine().lower(), platform.machine().lower()
)


def build(wheel: Path, out: Path, *, is_compressed: bool = True) -> Path:
    name = f"chieubai-{wheel.name.split('-')[1]}-{SYSTEM}-{PROCESSOR}"
    with TemporaryDirectory(prefix="chieubai-download-") as scratch:
        work = Path(scratch).resolve()
        _freeze(_install(wheel, work / "venv"), work)
        folder = _lay_out(work / "frozen", work / name)
        if SYSTEM == "linux":
            _strip(folder)
        out.mkdir(parents=True, exist_ok=True)
        return _pack(folder, out, is_compressed)


def _install(wheel: Path, home: Path) -> Path:
    """In an environment of its own, so that no development tool can slip into the download."""
    venv.create(home, symlinks=SYSTEM != "windows")
    python = home / ("Scripts/python.exe" if SYSTEM == "windows" else "bin/python")
    wanted = ["--quiet", "--only-binary", ":all:", "-c", CONSTRAINTS.name, wheel, "pyinstaller"]
    # As in `tools/install.sh`: uv is faster, and pip knows of the user's mirror.
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", python]
    if subprocess.run([*uv, *wanted], cwd=CONSTRAINTS.parent).returncode:
        pip = [sys.executable, "-m", "pip", "--python", python, "install"]
        subprocess.run([*pip, *wanted], cwd=CONSTRAINTS.parent, check=True)
    return python


def _freeze(python: Path, work: Path) -> None:
    places = ["--distpath", work / "frozen", "--workpath", work / "analysis"]
    command = [python, "-m", "PyInstaller", "--log-level", "WARN", *places, HERE / "chieubai.spec"]
    subprocess.run(command, cwd=work, check=True)


def _lay_out(frozen: Path, folder: Path) -> Path:
    """The folder that people see has one thing in it that can be started."""
    if SYSTEM == "macos":
        folder.mkdir()
        (frozen / "program").rename(folder / "program")
        Path(shutil.copy(HERE / "chieubai.command", folder)).chmod(0o755)
    else:
        (frozen / "program").rename(folder)
    shutil.copy(frozen / "LICENSES.txt", folder)
    shutil.copy(HERE / "README.txt", folder)
    return folder


def _strip(folder: Path) -> None:
    """`strip` can break a library that auditwheel has patched, as it has NumPy's and Numba's."""
    libraries = [
        file
        for file in folder.rglob("*.so*")
        if not file.is_symlink() and file.suffix != ".py"
        if not file.relative_to(folder).parts[1].startswith(("numpy", "numba"))
    ]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)


def _pack(folder: Path, out: Path, is_compressed: bool) -> Path:
    """Explorer opens a zip. Elsewhere a tar keeps the links and the right to execute."""
    if SYSTEM == "windows":
        return Path(shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name))
    archive = out / f"{folder.name}.tar{'.xz' if is_compressed else ''}"
    with tarfile.open(archive, "w:xz" if is_compressed else "w") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path, help="The download is put beside it.")
    wheel = parser.parse_args().wheel.resolve()
    made = build(wheel, wheel.parent)
    print(f"{made.name}: {made.stat().st_size / 1e6:.1f} MB")
