"""The files in deploy/ for one room on a small server: Caddy's and systemd's."""

import ssl
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPSConnection
from pathlib import Path

import aiohttp
import pytest

from tests.support.client import play_game
from tests.support.following import RoomSocket
from tests.support.server import ROOT
from tests.support.services import Service, find_program, free_port

# In place of a public certificate, and with nothing outside loopback or the test's folder.
LOCAL_ONLY = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {
        protocols h1 h2
    }
}
"""


class Caddy(Service):
    def __init__(self, folder, node):
        self.port = free_port()
        self.origin = f"https://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/"
        self.root = folder / "caddy/pki/authorities/local/root.crt"
        (folder / "Caddyfile").write_text(f'{LOCAL_ONLY}import "{ROOT / "deploy/Caddyfile"}"\n')
        settings = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder)
        settings |= {"CHIEUBAI_SITE": self.origin, "CHIEUBAI_PORT": node.port}
        self.command = ["env", *(f"{name}={value}" for name, value in settings.items())]
        self.command += [find_program("caddy", "caddy"), "run", "--config", folder / "Caddyfile"]
        self.start()

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.root)

    def answers(self):
        """It listens a moment before it has its certificate."""
        with suppress(OSError):
            return self.ask("GET", "/healthz")[0].status == 200

    def ask(self, method, path, body=None, source="127.0.0.1", headers=()):
        options = {"source_address": (source, 0), "context": self.trust, "timeout": 10}
        with closing(HTTPSConnection("127.0.0.1", self.port, **options)) as connection:
            connection.request(method, path, body, dict(headers))
            response = connection.getresponse()
            return response, response.read()


@pytest.fixture
def caddy(start_server, tmp_path):
    started = Caddy(tmp_path, start_server(seed=1, invite_only=False, rates={"guests": 2}))
    yield started
    started.crash()


async def test_the_room_plays_behind_caddy(caddy, visit):
    def arrive(source, claimed):
        headers = {"X-Forwarded-For": claimed, "Origin": caddy.origin}
        return caddy.ask("POST", "/api/guests", '{"name": "A"}', source, headers)[0]

    assert b'<script type="module"' in caddy.ask("GET", "/")[1]
    answers = [arrive("127.0.0.2", f"192.0.2.{number}") for number in range(3)]
    assert [answer.status for answer in answers] == [201, 201, 429]
    assert arrive("127.0.0.3", "127.0.0.2").status == 201
    assert {"Secure", "HttpOnly"} <= set(answers[0].headers["Set-Cookie"].split("; "))

    an = await visit(caddy)
    await an.http.close()
    an.http = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=caddy.trust),
        cookie_jar=aiohttp.CookieJar(unsafe=True),
        headers={"Origin": caddy.origin},
    )
    an.id = (await an.call("POST", "api/guests", {"name": "An"}))["id"]
    page = await RoomSocket.open(an, "lobby")
    result = await play_game(await an.open_table("xito", seats=2, bots=1, level="easy"))
    assert sum(result["net"]) == 0
    await page.hears("lobby")


@pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
def test_systemd_accepts_the_unit(tmp_path):
    unit = (ROOT / "deploy/chieubai.service").read_text()
    here = tmp_path / "chieubai.service"
    here.write_text(unit.replace("/opt/chieubai/bin", str(Path(sys.executable).parent)))
    verify = [find_program("systemd-analyze", "systemd"), "verify", "--recursive-errors=no", here]
    done = subprocess.run(verify, capture_output=True, text=True)
    # A misspelt setting is only a warning.
    assert done.returncode == 0 and here.name not in done.stderr, done.stderr
