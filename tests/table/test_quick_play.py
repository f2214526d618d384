"""Quick play leads to a game, and no way in buys a second seat by accident."""

import asyncio
from asyncio import sleep

import pytest

from chieubai.api.context import Context
from chieubai.config import Config
from chieubai.features.lobby import matching
from chieubai.features.lobby.bodies import NewTable, QuickPlay
from chieubai.store import listings
from tests.support.virtual import in_virtual_time, settle, start_game, wait_for

PLAY_NOW = NewTable("samloc", bots=3, private=True, unless_seated=True)


async def context_of(evening):
    if evening.node is None:
        await evening.start()
    return Context(Config(data=evening.data), evening.database, evening.node, None, "room", ())


async def quick_play(evening, name="Bình"):
    context, person = await context_of(evening), evening.guest(name)
    found = await matching.play_quickly(context, person, QuickPlay("samloc", 10))
    return await evening.connect(found.code, person)


def attended(evening):
    listed = evening.database.read_now(lambda db: listings.list_for_lobby(db, 100))
    return {table.id: table.is_attended for table in listed}


def is_dealt_in(client):
    return client.view and client.view["seat"] is not None and not client.view["result"]


@pytest.mark.parametrize(
    "flaw",
    [
        "offline",
        "sit_out",
        {"turn_seconds": 120},
        {"rules": {"sam": 30}},
        {"private": True},
        {"seats": 5},
    ],
)
@in_virtual_time
async def test_it_passes_over_a_table_that_is_dead_or_unusual(evening, flaw):
    (an,) = await evening.table(people=1, **{"seats": 4} | (flaw if isinstance(flaw, dict) else {}))
    if flaw == "offline":
        an.disconnect()
    elif flaw == "sit_out":
        await an.do("sit_out")
    binh = await quick_play(evening)
    assert binh.table["id"] != an.table["id"]
    await wait_for(lambda: is_dealt_in(binh), seconds=3)
    assert binh.table["settings"]["turn_seconds"] == 30
    assert binh.table["settings"]["seats"] == 4


@in_virtual_time
async def test_it_joins_somebody_who_waits_and_the_game_starts_by_itself(evening):
    await evening.table(people=1, seats=4)
    binh = await quick_play(evening)
    await wait_for(lambda: is_dealt_in(binh), seconds=6)
    assert binh.dealt == ["Host", "Bình"]


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("way", ["leaves", "goes offline"])
@in_virtual_time
async def test_a_bot_steps_in_when_the_only_other_person_goes(evening, way, seats):
    (an,) = await evening.table(people=1, seats=seats)
    binh = await quick_play(evening)
    await an.do("leave") if way == "leaves" else an.disconnect()
    await wait_for(lambda: is_dealt_in(binh), seconds=70 if seats == 2 else 6)
    assert [bool(player["bot"]) for player in binh.table["deal"]["players"]].count(True) == 1


@in_virtual_time
async def test_a_host_who_waits_for_friends_is_given_no_bot(evening):
    an, binh = await evening.table(seats=4)
    await binh.do("leave")
    await sleep(60)
    assert len(an.table["seats"]) == 1


@in_virtual_time
async def test_the_lobby_says_whether_anybody_is_at_a_table(evening):
    (an,) = await evening.table(people=1, seats=4)
    code = an.table["id"]
    assert attended(evening) == {code: True}
    await evening.restart(downtime=1)
    await settle()
    assert attended(evening) == {code: False}
    await evening.connect(code, evening.guest("Spectator"))
    assert attended(evening) == {code: False}
    await evening.connect(code, an.person)

    # Somebody who is given a seat and never comes to it.
    wanted = QuickPlay("xito", 10)
    found = await matching.play_quickly(await context_of(evening), evening.guest("Chi"), wanted)
    assert attended(evening) == {code: True, found.code: True}
    await sleep(11)
    assert attended(evening) == {code: True}

    (binh,) = await evening.table(people=1, seats=4)
    binh.disconnect()
    await settle()
    assert list(attended(evening).items()) == [(code, True), (binh.table["id"], False)]


@in_virtual_time
async def test_sixty_people_at_once_fill_tables_and_are_dealt_in_together(evening):
    # Each context queues its own callers, as each node does.
    contexts = [await context_of(evening) for _ in range(3)]

    async def arrive(number):
        person = evening.guest(f"P{number}")
        found = await matching.play_quickly(contexts[number % 3], person, QuickPlay("samloc", 10))
        await sleep(1)
        return await evening.connect(found.code, person)

    clients = await asyncio.gather(*map(arrive, range(60)))
    assert len({client.table["id"] for client in clients}) == 15
    await wait_for(lambda: all(map(is_dealt_in, clients)), seconds=6)


@pytest.mark.parametrize("way", ["play now", "quick play", "both"])
@in_virtual_time
async def test_requests_that_race_buy_one_seat(evening, way):
    contexts, person = [await context_of(evening) for _ in range(4)], evening.guest("An")

    def ask(number, context):
        if way == "play now" or (way == "both" and number % 2):
            return matching.return_or_open(context, person, PLAY_NOW)
        return matching.play_quickly(context, person, QuickPlay("samloc", 10))

    found = await asyncio.gather(*(ask(*each) for each in enumerate(contexts)))
    assert len({each.code for each in found}) == sum(each.is_new for each in found) == 1
    assert evening.query("SELECT chips FROM players") == [(8000,)]


@in_virtual_time
async def test_play_now_brings_back_a_player_who_was_leaving_but_not_one_who_was_removed(evening):
    an, binh, chi = await evening.table(people=3)
    context = await context_of(evening)
    await start_game(an, binh, chi)
    await binh.do("leave")
    await an.do("remove_player", player=chi.person.id)
    assert await matching.return_or_open(context, binh.person, PLAY_NOW) == (an.table["id"], False)
    assert (binh.seat["presence"], evening.wallet(binh)) == ("here", 8000)
    assert (await matching.return_or_open(context, chi.person, PLAY_NOW)).is_new
    other_game = NewTable("xito", unless_seated=True)
    assert (await matching.return_or_open(context, binh.person, other_game)).is_new
