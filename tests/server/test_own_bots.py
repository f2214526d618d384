"""Bots' tokens, and `chieubai bot` as a process against a real server."""

import asyncio
import os
import re
import signal
import socket
import sys
from random import Random

import pytest

from chieubai.bots.loading import BotError
from chieubai.live import player
from chieubai.live.api import LiveError, TableLink
from tests.support.client import next_deal, play_game
from tests.support.events import follow, make_event

BOTS = """
import time
from chieubai import SamLocView, XiToView

class Typed:
    def choose(self, view, rng):
        assert type(view) in (SamLocView, XiToView) and type(view.log) is tuple
        return view.moves[-1]

class Folds:
    def choose(self, view, rng):
        return "fold"

class Raises:
    def choose(self, view, rng):
        return 1 / 0

class Cheats:
    def choose(self, view, rng):
        return "pass"

class Rambles:
    def choose(self, view, rng):
        return "x" * 200

class Hangs:
    def choose(self, view, rng):
        print("thinking")
        time.sleep(600)
"""


class Run:
    def __init__(self, process):
        self.process = process

    async def until_line(self, text):
        async with asyncio.timeout(60):
            while text not in (line := (await self.process.stdout.readline()).decode()):
                assert line, await self.process.stderr.read()

    async def finish(self):
        out, errors = await asyncio.wait_for(self.process.communicate(), 60)
        return self.process.returncode, out.decode().splitlines(), errors.decode().splitlines()

    async def complaint(self):
        code, _, errors = await self.finish()
        assert (code, len(errors)) == (1, 1), errors
        return errors[0]


@pytest.fixture
async def run_bot(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    processes = []

    async def start(link, token, name="mine.py:Typed", *flags):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "chieubai", "bot", link, name, *flags),
            cwd=tmp_path,
            env={**os.environ, "CHIEUBAI_TOKEN": token},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        processes.append(process)
        return Run(process)

    yield start
    for process in processes:
        if process.returncode is None:
            process.kill()
        await process.communicate()


@pytest.fixture
def host(visit):
    """`await host(server)` is a person's tab at a table for two, their bot, and the link."""

    async def open_table(server, game="samloc"):
        an = await visit(server, "An")
        tab, bot = await an.open_table(game, seats=2), await visit(server)
        made = await an.call("POST", "api/me/bots", {"name": "Máy"})
        bot.id, bot.token = made["id"], made["token"]
        bot.http.headers["Authorization"] = f"Bearer {bot.token}"
        return tab, bot, f"{server.url}#/t/{tab.code}"

    return open_table


async def until_bot_is_ready(tab):
    await tab.until(lambda: any(s["is_program"] and s["is_ready"] for s in tab.table["seats"]), 60)


async def until_alone(tab):
    await tab.until(lambda: len(tab.table["seats"]) == 1)


async def test_a_bot_enters_an_event_by_its_link_and_follows_it_to_the_end(server, host, run_bot):
    tab, bot, _ = await host(server)
    path = await make_event(tab.player, [tab.player], game="samloc", games_per_round=1)
    run = await run_bot(f"{server.url}#/e/{path.rpartition('/')[2]}", bot.token, "greedy")
    await run.until_line("joins event")
    await tab.player.call("POST", f"{path}/start", {})
    await follow(tab.player, path)
    own = (await bot.call("GET", path))["me"]["standing"]
    code, lines, _ = await run.finish()
    assert (code, len(lines), lines[2]) == (0, 3, f"Place {own['place']} of 2.")
    assert lines[1].endswith(f"points, {own['points']:+,} in all")
    wrong = await run_bot(f"{server.url}#/e/NOSUCH", bot.token)
    assert "there is no such event" in await wrong.complaint()


@pytest.mark.parametrize(("game", "name"), [("samloc", "greedy"), ("xito", "mine.py:Typed")])
async def test_a_bot_plays_marked_unrated_seeded_games_and_leaves(
    server, host, run_bot, game, name
):
    an, bot, link = await host(server, game)
    run = await run_bot(link, "overruled", name, "--games", "2", "--token", bot.token)
    lines, total = [], 0
    for number in (1, 2):
        await until_bot_is_ready(an)
        assert an.table["seats"][1]["auto_rebuy"]
        net = (await play_game(an))["net"][1]
        total, deal = total + net, an.table["deal"]
        assert [player["is_program"] for player in deal["players"]] == [False, True]
        lines.append(f"Game {number} ({deal['id']}): {net:+,} chips, {total:+,} in all")
    code, out, errors = await run.finish()
    assert (code, out[1:], errors) == (0, lines, [])
    promises = [message["promise"] for message in an.messages if "promise" in message]
    assert len({s["seed"] for p in promises for s in p["seeds"] if s["seat"] == 1}) == 2
    assert ((me := await bot.me())["chips"], me["tables"]) == (10_000 + total, [])
    games = (await an.player.call("GET", "api/me/games"))["games"]
    assert [past["is_rated"] for past in games] == [False, False]


async def test_a_broke_bot_tops_up_to_sit_down(server, host, run_bot):
    an, bot, link = await host(server)
    server.set_wallet(bot.id, 3)
    await run_bot(link, bot.token)
    await until_bot_is_ready(an)
    assert (await bot.me())["chips"] == 8_000


async def test_a_bot_that_loses_all_tops_up_and_buys_in_again(start_server, host, run_bot):
    server = start_server(deals=[["As Ah Ad Ac Ks", "7s 8h 9d Qc Kh"]])
    an, bot, link = await host(server, "xito")
    server.set_wallet(bot.id, 200)
    await bot.join(an.code)
    await run_bot(link, bot.token, "caller")
    await until_bot_is_ready(an)
    await next_deal(an)
    await an.move("bet 200")
    await an.until(lambda: an.view["result"])
    assert an.view["result"]["net"] == [200, -200]
    await until_bot_is_ready(an)
    assert ((me := await bot.me())["chips"], me["chips_at_tables"]) == (8_000, 2_000)


async def test_a_bot_outlasts_a_restart_in_mid_game(server, host, run_bot):
    an, bot, link = await host(server)
    run = await run_bot(link, bot.token, "mine.py:Typed", "--games", "1")
    await until_bot_is_ready(an)
    await next_deal(an)
    server.kill()
    await run.until_line("Reconnecting")
    server.start()
    await (await an.player.watch(an.code)).play_out(Random(1))
    code, out, _ = await run.finish()
    assert (code, out[0], out[1][:6]) == (0, "Connected again.", "Game 1")


async def test_a_bot_slows_down_for_a_strict_room(start_server, host, run_bot):
    server = start_server(seed=1, rates={"moves": 60})
    an, bot, link = await host(server, "xito")
    code = (await bot.call("POST", "api/tables", {"game": "xito", "seats": 2, "bots": 1}))["id"]
    run = await run_bot(link.replace(an.code, code), bot.token, "mine.py:Folds", "--games", "23")
    code, out, errors = await run.finish()
    assert (code, len(out), errors) == (0, 24, [])


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
async def test_it_leaves_when_stopped_even_if_the_bot_hangs(server, host, run_bot, ending):
    an, bot, link = await host(server)
    run = await run_bot(link, bot.token, "mine.py:Hangs")
    await until_bot_is_ready(an)
    await next_deal(an)
    await run.until_line("thinking")
    run.process.send_signal(ending)
    assert await run.finish() == (0, ["Stopped."], [])
    await an.until(lambda: an.table["seats"][1]["presence"] == "leaving")


async def test_a_bot_that_never_moves_leaves_and_says_where_it_is(
    server, host, tmp_path, monkeypatch
):
    (mine := tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.setattr(player, "THINKING_SECONDS", 1)
    an, bot, link = await host(server)
    playing = asyncio.create_task(
        player.play_live(TableLink.read(link), bot.token, f"{mine}:Hangs", None, print)
    )
    await until_bot_is_ready(an)
    await next_deal(an)
    with pytest.raises(BotError, match=r"Hangs took over 1 s for a move, on SamLocView") as caught:
        await playing
    assert "time.sleep(600)" in caught.value.traceback
    await an.until(lambda: an.table["seats"][1]["presence"] == "leaving")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Cheats", "played 'pass', but nobody plays until"),
        ("Rambles", "that is no move. It could have played: declare, decline"),
    ],
)
async def test_a_faulty_bot_is_named_and_leaves(server, host, run_bot, name, words):
    an, bot, link = await host(server)
    run = await run_bot(link, bot.token, f"mine.py:{name}")
    await until_bot_is_ready(an)
    await next_deal(an)
    assert words in await run.complaint()
    await an.until(lambda: an.table["seats"][1]["presence"] == "leaving")


async def test_a_bot_that_raises_leaves_with_its_own_traceback(server, host, run_bot):
    an, bot, link = await host(server)
    run = await run_bot(link, bot.token, "mine.py:Raises")
    await until_bot_is_ready(an)
    await next_deal(an)
    code, _, (heading, first_frame, *_, complaint) = await run.finish()
    assert (code, heading) == (1, "Traceback (most recent call last):")
    assert "mine.py" in first_frame and "raised ZeroDivisionError: division by zero" in complaint
    await an.until(lambda: an.table["seats"][1]["presence"] == "leaving")


async def test_what_keeps_a_bot_from_sitting_gets_one_line(server, host, visit, run_bot):
    an, bot, link = await host(server)
    await (await visit(server, "Bình")).join(an.code)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        silent = f"http://127.0.0.1:{unheard.getsockname()[1]}/#/t/AB"
        for arguments, words in [
            ((server.url, bot.token), "is not a table's link"),
            ((silent, bot.token), "cannot reach"),
            ((link.replace("#", "elsewhere/#"), bot.token), "no Chiếu Bài room at"),
            ((link + "Z", bot.token), "no table has that code"),
            ((link, "wrong"), "does not know this token"),
            ((link, bot.token, "caller"), "unknown bot 'caller'"),
            ((link, bot.token), "every seat has a person in it"),
        ]:
            assert words in await (await run_bot(*arguments)).complaint()


async def test_a_bot_stops_when_its_table_closes(server, host, run_bot):
    an, bot, link = await host(server)
    run = await run_bot(link, bot.token)
    await until_bot_is_ready(an)
    server.admin("close", an.code)
    assert await run.complaint() == "chieubai: the table has closed"


async def test_a_link_under_a_sub_path_works(server, host, run_bot):
    an, bot, _ = await host(server, "xito")

    async def relay(reader, writer):
        """A proxy that serves the room under /bai/ and nowhere else."""
        upstream, to_upstream = await asyncio.open_connection("127.0.0.1", server.port)

        async def pump(source, sink, edit):
            while data := await source.read(65536):
                sink.write(edit(data))
            sink.close()

        def strip(data):
            return data.replace(b" /api/", b" /lost/").replace(b" /bai/", b" /")

        await asyncio.gather(pump(reader, to_upstream, strip), pump(upstream, writer, bytes))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        link = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/bai/#/t/{an.code}"
        run = await run_bot(link, bot.token, "caller", "--games", "1")
        await until_bot_is_ready(an)
        await play_game(an)
        assert (await run.finish())[0] == 0


def test_links_are_read_as_people_paste_them():
    for start in ("https://x.test/a/b", " https://x.test/a/b/index.html?from=zalo"):
        assert TableLink.read(f"{start}#/t/k7m2qx\n") == TableLink("https://x.test/a/b/", "K7M2QX")
    shared = TableLink.read("https://x.test/a/?zarsrc=3&e=k7m2qx&fbclid=t")
    assert shared == TableLink("https://x.test/a/", "K7M2QX", is_event=True)
    for bad in ("K7M2QX", "ftp://x.test/#/t/A", "http://[/#/t/A", "http://x.test:y/#/t/A"):
        with pytest.raises(LiveError, match="not a table's link"):
            TableLink.read(bad)


async def test_a_person_has_five_bots_and_deletes_only_their_own(server, visit):
    an, binh = await visit(server, "An"), await visit(server, "Bình")
    made = [await an.request("POST", "api/me/bots", {"name": f"Máy {n}"}) for n in range(6)]
    assert [status for status, _ in made] == [201] * 5 + [409]
    assert made[5][1]["code"] == "too_many_bots"
    address = f"api/me/bots/{made[0][1]['id']}"
    assert (await binh.request("DELETE", address))[0] == 404
    assert len((await an.call("DELETE", address))["bots"]) == 4
    await an.call("POST", "api/me/bots", {"name": "Máy mới"})


async def test_a_token_cannot_manage_an_account(server, host):
    _, bot, _ = await host(server)
    for method, path, body in [
        ("POST", "api/me/account", {"username": "may", "password": "long enough"}),
        ("PUT", "api/me/password", {"old": "", "new": "long enough"}),
        ("DELETE", "api/me", {}),
        ("POST", "api/me/bots", {"name": "Cháu"}),
        ("DELETE", f"api/me/bots/{bot.id}", None),
    ]:
        assert (await bot.request(method, path, body))[1]["code"] == "forbidden"


async def test_deleting_a_bot_ends_its_token_and_its_seat(server, host, run_bot):
    an, bot, link = await host(server)
    run = await run_bot(link, bot.token)
    await until_bot_is_ready(an)
    await an.player.call("DELETE", f"api/me/bots/{bot.id}")
    assert re.search("lost its seat|does not know this token", await run.complaint())
    await until_alone(an)
    assert (await bot.request("GET", "api/me/games"))[0] == 401


async def test_a_ban_of_the_owner_falls_on_the_bot(server, host, run_bot):
    an, bot, link = await host(server)
    run = await run_bot(link, bot.token)
    await until_bot_is_ready(an)
    server.admin("ban", an.player.id)
    assert "banned" in await run.complaint()
    server.admin("unban", an.player.id)
    assert (await bot.me())["chips"] == 10_000
