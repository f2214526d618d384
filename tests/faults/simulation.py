"""A seeded simulation of a whole room under faults, in virtual time, on a real SQLite database.

Nodes crash, stop, freeze and lose messages; the bus goes down and the whole room sleeps; commits
fail before and after they happen; players disconnect, repeat themselves, move late and show their
cards; hosts change the house rules; lone players pause their games; everybody goes, and some
return. Events are played, and paused, left and cut short. Pages follow the room's topics
throughout. At an evening of "family" or of "strangers" the tables are crowded: guests queue, take
calls and leave their hands to a bot, and hosts pause, split and change the game.
Run `python -m tests.faults.simulation GAMES [SEED]`.
"""

import asyncio
import logging
import math
import sys
import tempfile
from collections import ChainMap, Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec

from chieubai.games import find_game
from chieubai.protocol.commands import Sit
from chieubai.protocol.refusals import RefusedError
from chieubai.runtime import runner
from chieubai.runtime.storage import StorageError
from chieubai.store import players
from chieubai.table import dealing, play, turn_time
from chieubai.table.environment import Pace
from chieubai.table.seating import seat_host
from chieubai.table.settings import make_settings
from chieubai.table.table import Table
from tests.faults.clerk import Clerk
from tests.faults.client import Client
from tests.faults.company import Company
from tests.faults.eyes import Secrets
from tests.faults.guest import Guest
from tests.faults.machine import Machine
from tests.faults.organiser import Organiser
from tests.faults.page import Page
from tests.faults.roll import Roll
from tests.faults.witness import Witness
from tests.games.random_games import random_rules
from tests.support.books import Books
from tests.support.virtual import in_virtual_time

MOST_NODES = 3
MOST_SECONDS_WITHOUT_A_GAME = 3000
FAULTS = ("crash", "stop", "freeze", "outage", "no bus", "sleep") * 2 + ("everybody goes",)
"""They are drawn like cards, so that a short run meets each. The last takes long."""
_CASH_TABLES = "SELECT id FROM tables WHERE id NOT IN (SELECT code FROM event_tables) ORDER BY id"
PACE = Pace(
    turn_scale=0.05,
    dealing=0,
    before_first_game=0.5,
    once_gathered=0.1,
    between_games=0.5,
    arriving=2,
    seed_wait=0.1,
    absent_move=0.1,
    bot_move=(0.05, 0.2),
    bot_answer=0.05,
    idle_seat=20,
    paused_seat=60,
    wait_before_choice=2,
    wait_for_others=6,
    on_event_page=4,
    reconnect=5,
    wanted_seat=8,
    unhurried_turn=8,
    pause=40,
    public_pause=6,
    adjusting=2,
    unwatched_table=4,
    storage_retry=0.3,
)


def _waits_for(table):
    """The seat of a person who is alone with bots at a cash table, and is not leaving."""
    first, *others = table.people
    is_alone = not (others or first.is_program or table.state.match)
    return first if is_alone and first.presence != "leaving" else None


class World(Books):
    def __init__(self, folder, seed, tables, pace=PACE, company=None):
        self.data, self.rng, self.tables, self.pace = folder, Random(seed), tables, pace
        self.commit_seconds = 0.04
        self.muted, self.muted_at = [], math.inf
        self.suspended_seconds, self.woke_at, self.faults = 0, -math.inf, []
        self.nodes, self.acknowledged, self.tally = [], {}, Counter()
        self.has_faults, self.has_events, self.roll = True, False, Roll()
        self.gone, self.void, self.lists_dealt = set(), set(), set()
        self.company, self.clerk = company and Company(self, company), None
        self.secrets = Secrets(self)

    def date(self):
        return asyncio.get_running_loop().time() + self.suspended_seconds

    def sleep(self, seconds, *, is_counted):
        """Nothing runs. A monotonic clock counts a freeze, but on most systems not a suspension."""
        loop = asyncio.get_running_loop()
        if is_counted:
            loop.now += seconds
        else:
            self.suspended_seconds += seconds
        self.woke_at = loop.time()

    def judge_time_out(self, time_out, table, number):
        """Nobody loses a turn in time in which they could not be heard."""
        seat, now = table.dealt[number], table.env.now()
        node = next((each for each in self.nodes if each.env is table.env), None)
        if node and not seat.is_absent:
            self.count("time-out")
            assert now - self.woke_at >= turn_time.seconds(table) - 1e-6, "timed out asleep"
            is_split = len(self.muted) > 1 and now - self.muted_at > 2
            assert not is_split or seat.player in [each.person.id for each in node.clients]
            assert not _waits_for(table) or seat.wants_clock, "timed out without a clock"
        assert not _waits_for(table) or table.presence.is_looking(seat.player), "timed out paused"
        if node and node.awake.is_set():
            self.roll.judge_time_out(table, seat)
            if self.company:
                self.company.judge_time_out(table, seat)
        time_out(table, number)

    def hand_over(self, carry_out, person, command, table):
        carry_out(person, command, table)
        self.clerk.note_command(table.env, table.id, person.id, msgspec.to_builtins(command))

    def judge_deal(self, deal, table, closed):
        # A deal that could not be stored is made again from the same list.
        is_new = closed not in self.lists_dealt
        self.lists_dealt.add(closed)
        if is_new and (seat := _waits_for(table)):
            self.count("solo deal")
            assert seat.player in table.presence.ready, "dealt unasked"
        if any(each.env is table.env and each.awake.is_set() for each in self.nodes):
            assert self.roll.is_anybody_there(table), "dealt with nobody there"
        deal(table, closed)

    def judge_void(self, drop_game, table):
        if table.is_playing:
            assert table.clocks.is_waiting or table.state.match, "void while it was being played"
            self.count("void game")
            self.void.add(table.state.deal.id)
        drop_game(table)

    def happens(self, fault, chance):
        return self.has_faults and self.rng.random() < chance and self.count(fault)

    def count(self, event):
        self.tally[event] += 1
        return self.tally[event]

    async def add_node(self):
        node = Machine(self)
        while True:
            with suppress(StorageError):
                await node.room.start()
                if self.has_events:
                    await node.scheduler.start()
                    node.ticking = asyncio.create_task(node.scheduler.run())
                self.nodes.append(node)
                return

    async def live(self, person):
        while True:
            await asyncio.sleep(self.rng.random() * 0.2)
            awake = [node for node in self.nodes if node.awake.is_set()]
            if awake and person not in self.gone:
                client = (Guest if self.company else Client)(self, person, self.rng.choice(awake))
                with suppress(RefusedError, StorageError, TimeoutError):
                    async with asyncio.timeout(5):
                        code = await self.find_table(client)
                        if person in self.gone or not client.is_open:
                            raise TimeoutError
                        client.code = code
                        self.roll.come(client)
                        client.link = await client.node.room.join(code, client)
                    await client.play()
                    if client.node in self.nodes:
                        client.link.part()
                client.close()

    async def find_table(self, client):
        database, person, rng = client.node.database, client.person, self.rng
        if person in self.organiser.entrants:
            while not (code := self.organiser.table_of(person)):
                if person not in self.gone:
                    await self.organiser.look(client.node, person)
                await asyncio.sleep(1)
            return code
        if self.company and (code := self.company.last_table(person)):
            return code
        held = database.read_now(lambda db: players.read_me(db, person.id))
        if held.tables:
            return held.tables[0].id
        if held.can_top_up:
            await database.write(lambda db: players.top_up(db, person.id))
        if self.company:
            if code := self.company.choose_table():
                return code
        elif len(codes := [code for (code,) in self.query(_CASH_TABLES)]) >= self.tables:
            return rng.choice(codes)
        game, seats = rng.choice(("samloc", "xito", "xito", "xito")), rng.choice((2, 2, 3, 4, 5))
        stake, bots = rng.choice((1, 10)), rng.choice((0, 1, seats - 1))
        draws = int(rng.random() < 0.7)
        # Chance alone seldom fills five seats at Sâm lốc, or plays every house rule.
        if (number := self.count("table opened")) <= 2 and not self.company:
            game, seats, bots, draws = ("samloc", "xito")[number - 1], 5, 4, 10
        rules = ChainMap(*(random_rules(game, rng, seats, stake) for _ in range(draws)))
        settings = make_settings(
            game,
            seats=seats,
            stake=stake,
            preset=rng.choice(list(find_game(game).presets(stake))),
            rules=dict(rules),
            private=False,
            turn_seconds=30,
        )
        set_up = partial(seat_host, person, Sit(1, auto_rebuy=True), bots, "easy")
        return await client.node.room.open_table(settings, set_up)

    def close_every_socket(self):
        for node in self.nodes:
            for client in sorted(node.clients, key=lambda each: each.person.id):
                client.close()
                if client.link:
                    client.link.part()

    async def let_everybody_go(self):
        """Sometimes the room is stopped too. Some return soon, and the rest later."""
        self.gone = set(self.people)
        self.close_every_socket()
        await asyncio.sleep(5)
        for code, stored in self.clerk.tables.items():
            self.roll.note_empty(code, stored)
        if self.happens("room stopped", 0.5):
            while self.nodes:
                await self.nodes[-1].room.stop()
                self.nodes.pop().crash()
            await self.add_node()
            await self.add_node()
        await asyncio.sleep(20)
        self.gone = set(self.rng.sample(self.people, len(self.people) // 2))
        await asyncio.sleep(self.rng.choice((1, 10)))
        self.gone = set()

    async def find_busy_node(self):
        """One that holds a pause or a coming change. These are short, so chance would miss them."""
        for _ in range(50):
            for code, stored in self.clerk.tables.items():
                holders = (node for node in self.nodes if code in node.room.held.runners)
                if stored.pause or stored.coming["settings"]:
                    return next(holders, None)
            await asyncio.sleep(0.1)
        return None

    async def upset_a_node(self):
        self.faults = self.faults or self.rng.sample(FAULTS, len(FAULTS))
        fault, node = self.faults.pop(), self.rng.choice(self.nodes)
        self.count(fault)
        if self.company and fault in ("crash", "stop"):
            node = await self.find_busy_node() or node
        if fault == "everybody goes":
            await self.let_everybody_go()
        elif fault == "freeze":
            node.awake.clear()
            await asyncio.sleep(self.rng.choice((2, 12)))
            node.awake.set()
        elif fault == "sleep":
            self.sleep(40, is_counted=self.rng.random() < 0.5)
        elif fault == "no bus":
            self.muted, self.muted_at = list(self.nodes), asyncio.get_running_loop().time()
            await asyncio.sleep(self.rng.choice((1, 8)))
            self.muted = []
        elif fault == "outage":
            for each in self.nodes:
                each.database.fault = True
            await asyncio.sleep(self.rng.choice((1, 10)))
            for each in self.nodes:
                each.database.fault = None
        else:
            if fault == "stop":
                await node.room.stop()
            self.nodes.remove(node)
            node.crash()
            for _ in range(self.rng.randint(1, MOST_NODES) - len(self.nodes)):
                await self.add_node()

    def games(self):
        return self.query("SELECT count(*) FROM games")[0][0]


@in_virtual_time
async def simulate(folder, games, seed, tables, entrants, company, failures):
    world, drop_game = World(folder, seed, tables, company=company), Table.drop_game
    world.failures, world.has_events = failures, bool(entrants)
    with (
        patch.object(play, "time_out", partial(world.judge_time_out, play.time_out)),
        patch.object(dealing, "deal", partial(world.judge_deal, dealing.deal)),
        patch.object(Table, "drop_game", lambda table: world.judge_void(drop_game, table)),
        patch.object(runner, "carry_out", partial(world.hand_over, runner.carry_out)),
    ):
        return await _simulate(world, games, entrants)


async def _simulate(world, games, entrant_count):
    company = world.company
    await world.add_node()
    await world.add_node()
    world.clerk = Clerk(world)

    def guests(count):
        write = world.nodes[0].database.write_now
        return [write(lambda db: players.create_guest(db, "Sim"))[0] for _ in range(count)]

    people = company.gather() if company else guests(2 * world.tables)
    entrants = guests(entrant_count)
    world.organiser, world.people = Organiser(world, entrants), [*people, *entrants]
    lives = [asyncio.create_task(world.live(person)) for person in world.people]
    lives += [asyncio.create_task(world.organiser.run())] if entrants else []
    ends = (0,) if company else (0, -1)
    lives += [asyncio.create_task(Page(world, world.people[end]).run()) for end in ends]
    for life in lives:
        # An error that nobody has read is logged when its task is collected, in some later run.
        life.add_done_callback(lambda task: task.cancelled() or task.exception())
    reached_at = {}
    while (played := world.games()) < games and not any(life.done() for life in lives):
        assert not world.failures, world.failures[0]
        since = reached_at.setdefault(played, world.date())
        assert world.date() - since < MOST_SECONDS_WITHOUT_A_GAME, "the room has come to a halt"
        await asyncio.sleep(world.rng.uniform(0.5, 8 if company else 4))
        await world.upset_a_node()
        if company and world.count("upset") % 5 == 0:
            company.check_reckoning()
    for life in lives:
        life.result() if life.done() else life.cancel()

    # Left alone, every game must end or be void, and every chip go home.
    world.has_faults = False
    world.close_every_socket()
    await world.organiser.go_home()
    with suppress(TimeoutError):
        async with asyncio.timeout(120 + (PACE.pause if company else 0)):
            while world.query("SELECT 1 FROM heads UNION SELECT 1 FROM events WHERE has_news"):
                await asyncio.sleep(5)
    assert not world.failures, world.failures[0]
    world.organiser.check()
    left = world.query("SELECT * FROM heads JOIN tables USING (id)") + world.query(
        "SELECT * FROM seats"
    )
    assert not left, left
    world.check_books()
    if company:
        company.check_reckoning()
    void = world.void - {game for (game,) in world.query("SELECT id FROM games")}
    told = {game: log for game, log in world.acknowledged.items() if game not in void}
    Witness(told).check_against(world)
    world.secrets.check_history()
    for node in world.nodes:
        if node.ticking:
            node.ticking.cancel()
        await node.room.stop()
        node.database.close()
    world.clerk.close()
    return world


class FailOnException(logging.Handler):
    def __init__(self):
        super().__init__()
        self.records = []

    def emit(self, record):
        if record.exc_info or "cannot be stored" in record.msg:
            self.records.append(self.format(record))


def run(games, seed, tables=4, entrants=0, company=None):
    """Returns what happened, and a fingerprint of the whole evening."""
    handler = FailOnException()
    logging.getLogger().addHandler(handler)
    try:
        with tempfile.TemporaryDirectory() as folder:
            world = simulate(Path(folder), games, seed, tables, entrants, company, handler.records)
            assert not handler.records, handler.records[0]
            world.tally["games"] = world.games()
            return world.tally, world.query("SELECT id, record FROM games ORDER BY id")
    finally:
        logging.getLogger().removeHandler(handler)


def main(games, first_seed=0):
    total, seed = Counter(), first_seed
    while total["games"] < games:
        company = (None, "family", "strangers")[seed % 3]
        size = {"tables": 20, "company": company} if company else {"tables": 80, "entrants": 30}
        total += run(min(math.ceil(games / 3), 5_000), seed, **size)[0]
        print(f"seed {seed}: {dict(total)}", flush=True)
        seed += 1


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
