"""Events on real servers that are killed."""

import asyncio
from contextlib import suppress
from random import Random

import aiohttp

from tests.faults.real import NEVER_TIMES_OUT
from tests.support.events import check_audit, follow, make_event
from tests.support.services import Redis

PATIENT = {**NEVER_TIMES_OUT, "arriving": 600}


async def follow_through_faults(player, path, nodes):
    """Only a lost connection is forgiven. A refusal, or a table that stalls, fails the test."""
    while True:
        with suppress(aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, ConnectionError):
            return await follow(player, path)
        await asyncio.sleep(0.1)
        player.server = nodes[(nodes.index(player.server) + 1) % len(nodes)]


async def play_with_kills(nodes, visit, moments):
    """A node is killed as each of the `moments`, which are SQL, becomes true."""
    rng = Random(1)
    people = [await visit(nodes[number % len(nodes)], "An") for number in range(5)]
    path = await make_event(people[0], people, seats=2, rounds=3, break_seconds=2)
    await people[0].call("POST", f"{path}/start", {})
    async with asyncio.timeout(150), asyncio.TaskGroup() as playing:
        for person in people:
            playing.create_task(follow_through_faults(person, path, nodes))
        for number, moment in enumerate(moments):
            while not nodes[0].query(moment):
                await asyncio.sleep(0.005)
            await asyncio.sleep(rng.random() * 0.02)
            victim = nodes[number % len(nodes)]
            victim.kill()
            await asyncio.to_thread(victim.start)
    seen = await people[0].call("GET", path)
    assert (seen["state"], [row["games"] for row in seen["standings"]]) == ("over", [6] * 5)
    assert nodes[0].query("SELECT count(*) FROM games") == [(3 * 3 * 2,)]
    check_audit(nodes[0])


MID_ROUND = "SELECT 1 FROM games"
BETWEEN_ROUNDS = "SELECT 1 FROM events WHERE is_break OR round > 1"
JUST_SEATED = "SELECT 1 FROM events WHERE round = 3"


async def test_an_event_survives_kill_9_in_a_round_and_between_rounds(start_server, visit):
    moments = ["SELECT 1", MID_ROUND, BETWEEN_ROUNDS, JUST_SEATED]
    await play_with_kills([start_server(pace=PATIENT)], visit, moments)


async def test_an_event_runs_across_nodes_and_outlives_one(start_server, visit, postgres):
    redis = Redis()
    try:
        shared = {"database": postgres.new_room(), "redis": redis.url, "pace": PATIENT}
        await play_with_kills([start_server(**shared) for _ in range(2)], visit, [BETWEEN_ROUNDS])
    finally:
        redis.crash()
