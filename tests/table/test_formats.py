"""A second format, and something above the table that hears of its games."""

from asyncio import sleep

import pytest
from sqlalchemy import text

from chieubai.protocol import commands
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime.storage import StorageError
from chieubai.table import seating
from chieubai.table.formats import FORMATS
from chieubai.table.formats.base import Format
from chieubai.table.settings import make_settings
from chieubai.table.state import BuyIn
from tests.support.virtual import in_virtual_time, start_game, wait_for

GAMES, STACK = 3, 500
POINTS = "SELECT player, count(*), sum(net) FROM points GROUP BY 1 ORDER BY 1"


class Match(Format):
    """So many games for points, among those whom the organiser seated, online or not."""

    def check_command(self, table, player, command):
        if isinstance(command, commands.AddBot):
            raise RefusedError("forbidden", "a match has no bots")

    def buy_in(self, table):
        return BuyIn(STACK, STACK, STACK)

    def admit(self, table, player, chips):
        if table.state.deal:
            raise RefusedError("forbidden", "the match has begun")
        return STACK

    def line_up(self, table):
        return table.state.seats

    def plan(self, table):
        if not table.is_playing and table.clocks.deal_at is None:
            table.clocks.count_down(1)

    def settle(self, table, game_id, seats, result):
        pass

    def should_close(self, table):
        return table.state.deal is not None and table.state.deal.number == GAMES


def count_points(db, finished):
    for game in finished:
        for dealt, net in zip(game.deal.players, game.result.net, strict=True):
            row = {"player": dealt.player, "net": net}
            db.execute(text("INSERT INTO points VALUES (:player, :net)"), row)


@pytest.fixture
def postgres_url(either_database):
    return either_database


async def start_counting(evening, *listeners):
    evening.listeners += [count_points, *listeners]
    await evening.start()
    evening.query("CREATE TABLE points (player integer, net integer)")


@in_virtual_time
async def test_a_match_needs_no_host_and_no_wallet_and_ends_by_itself(evening, monkeypatch):
    monkeypatch.setitem(FORMATS, "match", Match())
    await start_counting(evening)
    people = [evening.guest("An"), evening.guest("Bình")]
    options = {"preset": "standard", "rules": {}, "private": True, "turn_seconds": 30}
    code = await evening.node.open_table(
        make_settings("xito", seats=3, stake=10, **options),
        lambda table: [seating.sit(table, person, commands.Sit(1)) for person in people],
        format="match",
    )
    await sleep(5)
    await evening.restart(downtime=1)
    an, late = [await evening.connect(code, each) for each in (people[0], evening.guest("Chi"))]
    await evening.connect(code, people[1])
    assert (an.table["host"], an.dealt, an.seat["chips"]) == (None, ["An", "Bình"], STACK)
    assert await late.ask("sit") == "forbidden"
    assert await an.ask("rebuy", to=1000) == await an.ask("add_bot", position=2) == "forbidden"
    assert await an.ask("remove_player", player=people[1].id) == "not_host"

    await wait_for(lambda: an.is_closed)
    totals = [(each["player"], GAMES, each["net"]) for each in an.table["totals"]]
    assert evening.query(POINTS) == sorted(totals)
    assert evening.query("SELECT DISTINCT reason FROM ledger") == [("welcome",)]
    assert evening.query("SELECT * FROM tables") == []


@in_virtual_time
async def test_a_game_and_what_its_listeners_write_are_stored_together_or_not_at_all(evening):
    failures = [StorageError("the disk is full")]

    def fail_once(db, finished):
        if failures:
            raise failures.pop()

    await start_counting(evening, fail_once)
    tabs = await evening.table("xito")
    await start_game(*tabs)
    mover = next(tab for tab in tabs if tab.view["moves"])
    asked = mover.post("move", turn=mover.update["turn"], move="fold")
    await wait_for(lambda: mover.answer_to(asked))
    assert mover.answer_to(asked)["code"] == "unavailable"
    assert evening.query(POINTS) == evening.query("SELECT id FROM games") == []

    await mover.move("fold")
    assert (mover.person.id, 1, -10) in evening.query(POINTS)
    assert len(evening.query("SELECT id FROM games")) == 1
