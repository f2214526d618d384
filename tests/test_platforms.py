"""On every platform that the docs list, installing needs no compiler."""

import subprocess
import sys

import pytest

from tests.support.server import ROOT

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
        [sys.executable, "-m", *resolve.split(), *target], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    names = {line.partition("==")[0] for line in done.stdout.splitlines()}
    assert names & EVERYTHING == PLATFORMS[platform]
