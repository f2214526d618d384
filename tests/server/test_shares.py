"""One heavy user beside ordinary ones: who is served, and who is refused."""

import asyncio
import time
from contextlib import closing
from functools import partial
from threading import Event
from types import SimpleNamespace

import pytest

from chieubai.api import shares
from chieubai.api.limits import TooFastError
from chieubai.api.shares import ESSENTIAL_ROUTES, Shares
from chieubai.fair_queue import Caller
from chieubai.features import export
from chieubai.features.accounts import passwords
from chieubai.features.clubs import queries as clubs
from chieubai.server.app import API_ROUTES
from chieubai.store.database import Database
from tests.games.test_length import war
from tests.support.client import play_game
from tests.support.clubs import found_club

LESSON = {"game": "xito", "stake": 10, "hands": war(0).hands, "stacks": [99, 99], "moves": []}
AN, BINH = Caller("office", 1), Caller("office", 2)


def hold_exports(gate):
    """For a server's `prepare`: an export's games take until the file `gate` exists."""
    read_page = export._PAGED["games"]

    def held(*arguments):
        gate.with_name("held").touch()
        while not gate.exists():
            time.sleep(0.01)
        return read_page(*arguments)

    export._PAGED["games"] = held


def make_club_pages_costly():
    """For a server's `prepare`: each takes 0.4 s of the processor."""
    describe = clubs.describe

    def costly(*arguments):
        until = time.thread_time() + 0.4
        while time.thread_time() < until:
            pass
        return describe(*arguments)

    clubs.describe = costly


async def status_and_wait(player, path):
    async with player.http.get(player.server.url + path) as reply:
        await reply.read()
        return reply.status, reply.headers.get("Retry-After")


@pytest.mark.parametrize("exporters", [1, 4])
async def test_exports_hold_up_no_sign_in_table_or_move(start_server, visit, tmp_path, exporters):
    gate = tmp_path / "gate"
    server = start_server(prepare=partial(hold_exports, gate), rates={"calls": 19})
    heavy = [await visit(server, "Nặng") for _ in range(exporters)]
    exports = [asyncio.create_task(status_and_wait(each, "api/me/export")) for each in heavy * 20]
    assert await next(asyncio.as_completed(exports)) == (429, "1")
    while not gate.with_name("held").exists():
        await asyncio.sleep(0.01)

    async with asyncio.timeout(60):
        an = await visit(server, "An")
        assert (await an.me())["name"] == "An" and await heavy[0].me()
        await play_game(await an.open_table("xito", seats=2, bots=1, level="easy"))
        if exporters == 1:
            assert len((await an.call("GET", "api/me/games"))["games"]) == 1
    assert sum(each.done() for each in exports) <= exporters
    gate.touch()
    statuses = [status for status, _ in await asyncio.gather(*exports)]
    assert statuses.count(200) == 19 * exporters


async def test_whoever_overuses_a_page_is_refused_and_nobody_else(start_server, visit):
    server = start_server(prepare=make_club_pages_costly, rates={"work": 1})
    heavy, an, visitor = await visit(server, "Nặng"), await visit(server, "An"), await visit(server)
    club = await found_club(heavy, an)
    answers = [await status_and_wait(heavy, club) for _ in range(4)]
    assert answers[0] == (200, None) and answers[-1][0] == 429 and int(answers[-1][1]) >= 1
    assert "1 s of work a minute" in (await heavy.request("GET", club))[1]["message"]

    await an.call("GET", club)
    await visitor.call("POST", "api/practice", LESSON)
    await heavy.open_table("xito")


async def test_a_flood_of_retries_costs_another_no_practice_call(start_server, visit):
    server = start_server(rates={"costly": 5})
    an, visitor = await visit(server, "An"), await visit(server)
    await play_game(tab := await an.open_table("xito", seats=2, bots=1, level="easy"))
    game = f"api/games/{tab.table['deal']['id']}"
    record = war(4999)
    record.moves.append("1 fold")
    server.query("UPDATE games SET record = ?", record.to_json())

    position = {"seat": 0, "step": 0, "seed": 1}
    flood = [visitor.request("POST", f"{game}/retry", position) for _ in range(20)]
    codes = {problem["code"] for _, problem in await asyncio.gather(*flood)}
    assert codes == {"game_too_long", "too_fast"}
    await an.call("POST", "api/practice", LESSON)
    assert (await an.request("GET", f"{game}/review"))[1]["code"] == "game_too_long"
    assert len((await an.call("GET", game))["steps"]) == 5001

    made_up = position | {"moves": war(201).moves}
    server.query("UPDATE games SET record = ?", war(0).with_moves([(0, "fold")]).to_json())
    assert "nobody may raise" in (await an.request("POST", f"{game}/retry", made_up))[1]["message"]


async def test_a_tables_write_goes_before_those_that_pages_have_queued(tmp_path):
    with closing(Database(tmp_path / "room")) as database:
        gate, order = Event(), []
        writes = [database.write(lambda _: gate.wait())]
        for caller in (AN, AN, AN, None):
            writes.append(database.write(lambda _, who=caller: order.append(who), caller=caller))
        writing = asyncio.gather(*writes)
        await asyncio.sleep(0)
        gate.set()
        await writing
    assert order == [None, AN, AN, AN]


async def test_a_rush_of_sign_ins_from_one_address_holds_up_no_other(monkeypatch):
    gate, order = Event(), []
    hasher = SimpleNamespace(hash=lambda password: gate.wait() and order.append(password))
    monkeypatch.setattr(passwords, "_HASHER", hasher)

    async def sign_in(address):
        with shares.working_for(Caller(address, is_essential=True)):
            await passwords.is_password(None, address)

    signing_in = asyncio.gather(*map(sign_in, ["rush"] * 100 + ["home"]))
    await asyncio.sleep(0)
    gate.set()
    await signing_in
    assert order.index("home") <= 1 and len(order) == 101


def test_each_essential_route_exists():
    assert {f"{route.method} {route.path}" for route in API_ROUTES} >= ESSENTIAL_ROUTES


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(shares, "time", clock)
    return clock


def wait_told(room, caller):
    try:
        with room.admit(caller):
            return 0
    except TooFastError as refusal:
        return refusal.seconds


def test_a_caller_gets_in_after_the_wait_that_they_were_told(clock):
    room = Shares(15, 100)
    room.charge(AN, 20)
    assert [wait_told(room, AN) for clock.now in (0, 19, 20)] == [20, 1, 0]
    room.charge(AN, 3600)
    assert [wait_told(room, AN) for clock.now in (20, 80)] == [60, 0]


def test_more_guests_bring_an_address_no_more_time_and_cost_a_light_neighbour_nothing(clock):
    room, used = Shares(15, 100), 0
    for clock.now in range(600):
        for guest in (Caller("office", number) for number in range(10, 50)):
            if not wait_told(room, guest):
                room.charge(guest, 0.25)
                used += 0.25
        assert wait_told(room, BINH) == 0
        room.charge(BINH, 0.01)
    assert 290 < used < 345
