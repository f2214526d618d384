"""What an operator sees: metrics, readiness and logs."""

import asyncio
import json
import secrets
import subprocess
import sys
from types import SimpleNamespace
from urllib.request import urlopen

from prometheus_client.parser import text_string_to_metric_families

from tests.server.test_command import link_in, refusal, serving
from tests.support import raw
from tests.support.client import play_game
from tests.support.services import Redis, free_port

LOG_A_FAULT = """
import logging, sys, warnings
from chieubai.server.logs import set_up_logs
set_up_logs()
for text in sys.argv[1:]:
    try:
        raise ValueError(f"before\\n{text} after")
    except ValueError:
        logging.getLogger("library").exception("before %s after", text)
    warnings.warn(f"before {text} after")
"""


async def test_metrics_have_a_port_of_their_own_and_count_real_play(tmp_path, pair):
    port = free_port()

    def read_metrics():
        with urlopen(f"http://127.0.0.1:{port}/metrics") as page:
            families = text_string_to_metric_families(page.read().decode())
        return {f.name.removeprefix("chieubai_"): f.samples[0].value for f in families}

    with serving("--data", tmp_path, "--port", "0", "--metrics", str(port)) as output:
        before = read_metrics()
        an, binh = await pair(SimpleNamespace(url=link_in(output)), "xito")
        assert (await an.player.request("GET", "metrics"))[0] == 404
        await play_game(an, binh)
        after = read_metrics()
        for tab in (an, binh):
            await tab.close()
    names = ("sockets", "tables", "games", "ready", "paused_tables", "failed_commits")
    assert [before[name] for name in names] == [0, 0, 0, 1, 0, 0]
    assert [after[name] for name in names] == [2, 1, 1, 1, 0, 0]
    assert after["steps"] >= after["commits"] > before["commits"]
    assert after["commit_seconds"] > 0


async def test_a_node_without_redis_is_healthy_but_not_ready(start_server, postgres, visit):
    async def readiness_becomes(status):
        async with asyncio.timeout(30):
            while (await visitor.request("GET", "readyz"))[0] != status:
                await asyncio.sleep(0.1)

    redis = Redis()
    try:
        server = start_server(database=postgres.new_database(), redis=redis.url)
        visitor = await visit(server)
        await readiness_becomes(200)
        redis.crash()
        await readiness_becomes(503)
        assert await visitor.call("GET", "healthz") == {"ready": True}
        redis.start()
        await readiness_becomes(200)
    finally:
        redis.crash()

    # aiohttp would log a malformed request with its bytes.
    assert raw.answer(raw.send(server, "GET", "/", {"Cookie": "hunter2\0"}))[0] == 400
    entries = [json.loads(line) for line in server.log.read_text().splitlines()]
    assert entries and all({"time", "level", "source", "message"} <= set(e) for e in entries)
    assert "hunter2" not in str(entries)


def test_logs_hold_no_secret_even_when_an_exception_quotes_it():
    session, invitation = secrets.token_urlsafe(32), secrets.token_hex(10)
    quotes = {
        "('Qh', '7c')": "Qh",
        "play 10♠ J♠": "♠",
        f"Cookie: chieubai_1={session}": session,
        f"#/join/{invitation}": invitation,
        "postgresql://cards:hunter2@db/cards": "hunter2",
        "redis://:a/hunter2@bus": "hunter2",
        "postgresql://db/cards?password=hunter2": "hunter2",
        "host=db password='my hunter2'": "hunter2",
        "{'password': 'hunter2'}": "hunter2",
    }
    command = [sys.executable, "-c", LOG_A_FAULT, *quotes]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    entries = [json.loads(line) for line in log.splitlines()]
    for secret, fault, warning in zip(quotes.values(), entries[::2], entries[1::2], strict=True):
        assert fault["exception"].startswith("ValueError") and fault["stack"]
        for text in (fault["message"], fault["exception"], warning["message"]):
            assert secret not in text and "before" in text and "after" in text


def test_a_failed_start_does_not_show_the_database_password(tmp_path):
    url = f"postgresql://cards:hunter2@127.0.0.1:{free_port()}/cards"
    line = refusal("--data", tmp_path, "--port", 0, "--database", url)
    assert "cannot open the database" in line and "hunter2" not in line
