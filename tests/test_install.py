"""Installed away from the checkout, the command serves the whole game."""

import json
import os
import re
import shutil
import subprocess
import sys
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

from tests.support.server import ROOT


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """A git repository of the working tree, with nothing built in it."""
    copy = tmp_path / "repository"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", *author, "commit", "-qm", "Copy", cwd=copy)
    return copy


def build_wheel_from_source_archive(repository, folder):
    build = (sys.executable, "-m", "build", "--no-isolation", "-o", folder)
    run(*build, "--sdist", repository)
    run("tar", "xf", *folder.glob("*.tar.gz"), cwd=folder)
    (unpacked,) = folder.glob("chieubai-*/")
    # The install from git shows that a build fetches these by itself.
    (unpacked / "web" / "node_modules").symlink_to(ROOT / "web" / "node_modules")
    run(*build, "--wheel", unpacked)
    shutil.rmtree(unpacked)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_game(source, repository, tmp_path):
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        requirement = build_wheel_from_source_archive(repository, tmp_path)
    home = tmp_path / "installed"
    run(sys.executable, "-m", "venv", "--without-pip", home)
    run("sh", ROOT / "tools" / "install.sh", home, requirement)
    shutil.rmtree(repository)

    command = [home / "bin" / "chieubai", "serve", "--port", "0", "--data", tmp_path / "data"]
    no_node = {**os.environ, "PATH": str(home / "bin")}
    with subprocess.Popen(command, cwd=home, env=no_node, stdout=subprocess.PIPE) as process:
        try:
            link = re.search(r"http://\S+", process.stdout.readline().decode()).group()
            fetch = build_opener(HTTPCookieProcessor(CookieJar())).open
            assets = re.findall(r'(?:src|href)="\./([^"]+)"', fetch(link).read().decode())
            assert any(asset.endswith(".js") for asset in assets)
            assert all(fetch(link + asset).read() for asset in assets)
            fetch(link + "api/guests", b'{"name": "An"}')
            assert json.load(fetch(link + "api/tables", b'{"game": "xito", "bots": 5}'))["id"]
        finally:
            process.terminate()


def test_a_build_without_node_says_what_it_needs(repository, tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--wheel", "-o", tmp_path, repository],
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode != 0
    assert "needs Node.js 20" in done.stdout + done.stderr
