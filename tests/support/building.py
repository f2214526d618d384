"""Builds the package away from the checkout."""

import shutil
import subprocess
import sys

from tests.support.server import ROOT


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_sources(copy):
    """The working tree, with nothing built in it."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def build_wheel_from_source_archive(folder):
    sources = copy_sources(folder / "sources")
    build = (sys.executable, "-m", "build", "--no-isolation", "-o", folder)
    run(*build, "--sdist", sources)
    run("tar", "xf", *folder.glob("*.tar.gz"), cwd=folder)
    (unpacked,) = folder.glob("chieubai-*/")
    # The install from git shows that a build fetches these by itself.
    (unpacked / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    run(*build, "--wheel", unpacked)
    shutil.rmtree(unpacked)
    shutil.rmtree(sources)
    return next(folder.glob("*.whl"))
