"""An event waits as a whole, while nobody is at any of its tables."""

import asyncio
from asyncio import sleep
from random import Random

import pytest

from chieubai.features.events import organising
from chieubai.table.environment import Pace
from tests.events.test_absence import ban
from tests.support.virtual import in_virtual_time, wait_for

LONG = 120


def moves(event):
    """Everything that has been played, at any table."""
    playing = event.query(
        "SELECT id, moves, state ->> '$.deal.id' FROM tables JOIN heads USING (id)"
    )
    return event.query("SELECT id FROM games"), playing


async def stands_still(event):
    before = moves(event)
    await sleep(LONG)
    return moves(event) == before


async def under_way(event, players=4, **settings):
    people = await event.open(players, "xito", seats=2, **{"games_per_round": 9, **settings})
    await event.begin()
    clients = [await event.go_to_table(person) for person in people]
    await wait_for(lambda: all(client.view for client in clients))
    return clients


async def all_go(event, clients, how="disconnect"):
    if how == "restart":
        await event.restart(downtime=3600)
    else:
        for client in clients:
            client.disconnect()
    assert await stands_still(event)


def turn_back(event, column, seconds):
    """Time passes for the event, without the node's thousands of ticks."""
    event.query(f"UPDATE events SET {column} = {column} - ?", seconds)


@pytest.mark.parametrize("how", ["disconnect", "restart"])
@in_virtual_time
async def test_it_goes_on_once_all_who_were_playing_are_back(event, how):
    *clients, last = await under_way(event)
    await all_go(event, [*clients, last], how)
    assert event.node.held.runners == {}, "tables that wait take no memory"
    wait = (await event.view()).wait
    assert (wait.count, wait.seconds_left) == (4, None)

    back = [await event.go_to_table(client.person) for client in clients]
    assert await stands_still(event), "even the table that is full again waits"
    wait = (await event.view()).wait
    assert wait.names == [last.person.name] and 470 < wait.seconds_left < 490
    assert all(client.table["wait"] and not client.update["clock"] for client in back)
    assert await back[0].ask("play_on") == "forbidden"

    await event.go_to_table(last.person)
    await sleep(1)
    assert all(client.update["clock"]["ms_left"] > 29_000 for client in back)
    assert (await event.view()).wait is None


@pytest.mark.parametrize("by", ["organiser", "clock"])
@in_virtual_time
async def test_it_goes_on_when_an_organiser_says_so_or_after_ten_minutes(event, by):
    clients = await under_way(event, rounds=1, games_per_round=2)
    await all_go(event, clients)
    event.follow(clients[0].person)
    await sleep(1)
    if by == "organiser":
        await event.change(organising.resume)
    else:
        turn_back(event, "first_back_at", Pace().wait_for_others - 10)
        await sleep(5)
        assert (await event.view()).wait
    assert [row.games for row in (await event.result()).standings] == [2] * 4


@in_virtual_time
async def test_one_empty_table_does_not_hold_up_the_round_and_its_games_are_not_rated(event):
    people = await event.open(4, "xito", rounds=1, games_per_round=3, seats=2)
    await event.begin()
    present = {seat.player for seat in (await event.view()).tables[0].seats}
    event.follow(*(person for person in people if person.id in present))
    await event.until(lambda seen: seen.state == "over", seconds=LONG)
    assert [row.games for row in (await event.result()).standings] == [3] * 4
    assert {player for (player,) in event.query("SELECT player FROM ratings")} == present


@in_virtual_time
async def test_it_stops_when_those_who_waited_for_an_empty_table_go_too(event):
    people = await event.open(4, "xito", rounds=1, games_per_round=20, seats=2)
    await event.begin()
    present = {seat.player for seat in (await event.view()).tables[0].seats}
    following = event.follow(*(person for person in people if person.id in present))
    await event.until(lambda seen: seen.tables_in_play == 1)
    await sleep(40)
    assert (await event.view()).wait is None, "they are looking at the event's page"
    for task in following:
        task.cancel()
    await sleep(Pace().on_event_page + 1)
    assert await stands_still(event)
    assert (await event.view(next(p for p in people if p.id in present))).wait is None


@in_virtual_time
async def test_somebody_who_never_came_is_not_waited_for(event):
    *present, _ = await event.open(3, "xito", rounds=1, games_per_round=9)
    await event.begin()
    clients = [await event.go_to_table(person) for person in present]
    await asyncio.gather(*(event.play_at(client, Random(1), games=2) for client in clients))
    await all_go(event, clients, "restart")
    assert (await event.view()).wait.names == [person.name for person in present]


@pytest.mark.parametrize("is_asleep", [False, True])
@in_virtual_time
async def test_a_starting_time_that_passes_while_the_room_is_off_plays_no_game(event, is_asleep):
    first, *others = await event.open(3, "xito", rounds=1, starts_at=60)
    if is_asleep:
        asyncio.get_running_loop().now += 3600
    else:
        await event.restart(downtime=61)
    await sleep(1)
    client = await event.go_to_table(first)
    assert await stands_still(event) and client.view is None
    assert (await event.view()).wait.count == 2
    event.follow(first, *others)
    assert [row.games for row in (await event.result()).standings] == [2] * 3


@in_virtual_time
async def test_a_restart_in_a_break_seats_no_round_until_they_are_back(event):
    people = await event.open(3, "xito", games_per_round=1)
    following = event.follow(*people)
    await event.begin()
    await event.until(lambda seen: seen.is_break)
    for task in following:
        task.cancel()
    await event.restart(downtime=5)
    event.follow(*people[1:])
    await sleep(LONG)
    seen = await event.view()
    assert (seen.round, seen.seconds_left, seen.wait.names) == (1, None, [people[0].name])
    event.follow(people[0])
    assert [row.games for row in (await event.result()).standings] == [2] * 3


@in_virtual_time
async def test_an_event_that_nobody_comes_to_plays_nothing_and_ends_after_a_week(event):
    await event.open(6, seats=2, rounds=20, games_per_round=50)
    await event.begin()
    await sleep(LONG)
    await event.restart(downtime=1)
    turn_back(event, "waits_since", Pace().paused_seat - 3 * LONG)
    await sleep(LONG)
    assert event.node.held.runners == {} and (await event.view()).state == "running"
    await event.result()
    assert event.query("SELECT id FROM games") == []
    assert event.query("SELECT DISTINCT place FROM entries") == [(None,)]


@in_virtual_time
async def test_a_paused_event_outlasts_the_week_and_deals_its_void_game_again(event):
    clients = await under_way(event, players=2, rounds=1, games_per_round=2)
    await event.pause()
    await all_go(event, clients)
    turn_back(event, "waits_since", 2 * Pace().paused_seat)
    event.query("UPDATE heads SET wake_at = 0.001")
    await sleep(LONG)
    assert (await event.go_to_table(clients[0].person)).table["void_deal"]
    event.follow(*(client.person for client in clients))
    await event.change(organising.resume)
    assert [row.games for row in (await event.result()).standings] == [2, 2]


@in_virtual_time
async def test_banning_its_players_neither_ends_a_wait_nor_plays_a_game(event):
    clients = await under_way(event, players=2)
    await all_go(event, clients)
    for client in clients:
        await ban(event.context, client.person.id)
    await asyncio.sleep(300)
    assert (await event.view()).wait and event.query("SELECT id FROM games") == []


@pytest.mark.parametrize("how", ["end early", "withdraw"])
@in_virtual_time
async def test_ending_it_while_it_waits_voids_the_running_games(event, how):
    clients = await under_way(event, players=2)
    await all_go(event, clients)
    if how == "withdraw":
        await event.withdraw(clients[0].person)
    else:
        await event.change(lambda _, each: organising.end_early(each))
    assert (await event.result()).state == "over" and event.query("SELECT id FROM games") == []
