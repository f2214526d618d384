"""On every platform that the docs list, installing needs no compiler and the download can run."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT
from tools.download.build import OLDEST_GLIBC, OLDEST_MACOS, install_with_uv
from tools.download.too_new import too_new

pytestmark = pytest.mark.packaging

EVERYTHING = {"numba", "psycopg-binary", "uvloop"}
PLATFORMS = {
    "x86_64-manylinux_2_28": EVERYTHING,
    "aarch64-manylinux_2_28": EVERYTHING,
    "aarch64-apple-darwin": EVERYTHING,
    "x86_64-apple-darwin": {"psycopg-binary", "uvloop"},
    "x86_64-pc-windows-msvc": {"numba", "psycopg-binary"},
    "aarch64-pc-windows-msvc": set(),
}


@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pinned_packages_all_have_wheels(platform):
    resolve = "uv pip compile pyproject.toml -c constraints.txt --only-binary :all: --no-annotate"
    target = ["--python-platform", platform, "--python-version", "3.11", "--python", sys.executable]
    done = subprocess.run(
        [sys.executable, "-m", *resolve.split(), *target],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    names = {line.partition("==")[0] for line in done.stdout.splitlines()}
    assert names & EVERYTHING == PLATFORMS[platform]


def test_a_mac_gets_the_numpy_for_the_oldest_macos_and_a_newer_one_is_caught(tmp_path, monkeypatch):
    def too_new_in_numpy(folder):
        wanted = ["-q", "--python", sys.executable, "--target", folder, "-c", "constraints.txt"]
        assert install_with_uv([*wanted, "--no-compile-bytecode", "numpy"], "macos", "arm64")
        return too_new(folder, OLDEST_MACOS, OLDEST_GLIBC)

    assert not too_new_in_numpy(tmp_path / "oldest")
    monkeypatch.setattr("tools.download.build.OLDEST_MACOS", "15.0")
    assert "needs macOS 14.0" in too_new_in_numpy(tmp_path / "newest")[0]


def test_a_program_that_needs_a_newer_system_fails_the_check(tmp_path):
    shutil.copy(sys.executable, tmp_path / "python")
    check = [sys.executable, ROOT / "tools" / "download" / "too_new.py", tmp_path]
    assert subprocess.run([*check, "99.0", "99.0"]).returncode == 0
    refused = subprocess.run([*check, "2.0", "2.0"], capture_output=True, text=True)
    assert refused.returncode == 1 and "python needs" in refused.stderr


def test_the_manual_names_the_oldest_systems():
    manual = (ROOT / "docs/hosts/installing.md").read_text(encoding="utf-8")
    assert f"macOS {OLDEST_MACOS.removesuffix('.0')} " in manual
    assert f"glibc {OLDEST_GLIBC} " in manual
