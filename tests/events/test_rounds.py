import asyncio
import json
from random import Random

import pytest

from chieubai import SamLoc
from chieubai.features.events import organising, round_views
from chieubai.protocol.refusals import RefusedError
from chieubai.table.requests import CloseTable
from tests.support.virtual import in_virtual_time


def now():
    return asyncio.get_running_loop().time()


def seated(tables):
    return [{seat.player for seat in table.seats} for table in tables]


@pytest.mark.parametrize("game", ["samloc", "xito"])
@in_virtual_time
async def test_an_event_is_played_for_points_and_touches_no_wallet(event, game):
    people = await event.open(7, game, rounds=3, seats=4)
    event.follow(*people)
    await event.begin()
    seen = await event.result()
    assert (seen.state, seen.round) == ("over", 3)
    assert [row.games for row in seen.standings] == [6] * 7
    points = [row.points for row in seen.standings]
    assert sum(points) == 0 and points == sorted(points, reverse=True) and points[0] > 0
    records = [json.loads(text) for (text,) in event.query("SELECT record FROM games")]
    assert sorted(len(record["hands"]) for record in records) == [3] * 6 + [4] * 6
    for record in records:
        stacks = [500] * len(record["hands"]) if game == "xito" else None
        assert (record["stake"], record.get("stacks")) == (10, stacks)
    assert event.query("SELECT DISTINCT games, net FROM results") == [(6, 0)]


@in_virtual_time
async def test_namesakes_have_the_same_number_at_their_tables_as_in_the_standings(event):
    await event.open(0, seats=2)
    people = [await event.enter(event.guest("Minh")) for _ in range(4)]
    await event.begin()
    names = [(await event.go_to_table(person)).seat["name"] for person in people]
    assert names == [row.name for row in (await event.view()).standings]
    assert names == ["Minh", "Minh 2", "Minh 3", "Minh 4"]


@in_virtual_time
async def test_a_lone_player_gets_a_bot_that_is_not_ranked(event):
    people = await event.open(3, "xito", rounds=3, games_per_round=1, seats=2)
    event.follow(*people)
    await event.begin()
    assert [row.games for row in (await event.result()).standings] == [3, 3, 3]
    line_ups = [json.loads(text) for (text,) in event.query("SELECT players FROM games")]
    with_bot = [each for each in line_ups if any(dealt["bot"] == "normal" for dealt in each)]
    alone = [dealt["player"] for each in with_bot for dealt in each if not dealt["bot"]]
    assert sorted(alone) == [person.id for person in people]


@in_virtual_time
async def test_the_first_lead_of_a_round_is_drawn_afresh(event, monkeypatch):
    last_winners, first_lead = [], SamLoc.first_lead

    def note(hands, rules, last_winner):
        last_winners.append(last_winner)
        return first_lead(hands, rules, last_winner)

    monkeypatch.setattr(SamLoc, "first_lead", note)
    event.follow(*await event.open(4, rounds=2, games_per_round=2))
    await event.begin()
    await event.result()
    for number in (1, 2):
        first, second = (
            await event.context.read(round_views.read_games, event.id, None, number, 1)
        ).games
        records = dict(event.query("SELECT id, record FROM games"))
        assert json.loads(records[second.id])["first"] == first.winner
    assert last_winners[::2] == [None, None] and None not in last_winners[1::2]


@in_virtual_time
async def test_a_break_runs_its_time_or_ends_once_all_are_ready(event):
    people = await event.open(4, "xito", rounds=3, games_per_round=1, seats=2, break_seconds=100)
    event.follow(*people)
    await event.begin()
    for person in people:
        await event.ready(person)
    seen = await event.until(lambda seen: seen.is_break)
    assert (seen.round, seen.awaited, seen.tables_in_play) == (1, 4, 0), "too soon does not count"
    ends = now() + seen.seconds_left
    assert seen.seconds_left > 98
    await event.until(lambda seen: seen.round == 2)
    assert ends <= now() < ends + 2

    await event.until(lambda seen: seen.is_break)
    for person in people[1:]:
        await event.ready(person)
    assert (await event.view()).awaited == 1
    await event.ready(people[0])
    assert (await event.view()).round == 3
    await event.result()


@in_virtual_time
async def test_the_last_round_may_seat_the_leaders_at_a_final_table(event):
    event.follow(*await event.open(9, rounds=2, seats=3, final_table=True))
    await event.begin()
    ranked = [row.player for row in (await event.until(lambda seen: seen.is_break)).standings]
    tables = (await event.result()).tables
    assert seated(tables) == [set(ranked[:3]), set(ranked[3:6]), set(ranked[6:])]


@in_virtual_time
async def test_it_starts_at_its_time_even_if_the_room_was_off_then(event):
    event.follow(*await event.open(2, "xito", rounds=1, starts_at=60))
    await asyncio.sleep(50)
    assert 9 < (await event.view()).seconds_left < 10
    await event.restart(downtime=200)
    await asyncio.sleep(1)
    assert (await event.view()).round == 1
    await event.result()


@in_virtual_time
async def test_with_one_player_at_its_time_it_waits_for_the_organiser(event):
    await event.open(1, starts_at=10)
    await asyncio.sleep(20)
    seen = await event.view()
    assert (seen.state, seen.seconds_left) == ("open", None)
    with pytest.raises(RefusedError, match="at least 2 players"):
        await event.begin()


@in_virtual_time
async def test_a_match_starts_when_its_seats_are_full(event):
    (guest,) = await event.open(1, "xito", rounds=1, games_per_round=3, seats=2, is_match=True)
    with pytest.raises(RefusedError, match="no more entries"):
        await event.enter(event.guest("Third"))
    event.follow(guest, event.organiser)
    assert [row.games for row in (await event.result()).standings] == [3, 3]


@in_virtual_time
async def test_a_pause_lets_the_game_end_and_then_deals_no_more(event):
    people = await event.open(2, rounds=2, break_seconds=20)
    await event.begin()
    clients = [await event.go_to_table(person) for person in people]
    await asyncio.sleep(6)
    assert clients[0].view and not clients[0].view["result"]
    await event.pause()
    await event.restart(downtime=5)
    for person in people:
        await event.go_to_table(person)
    await asyncio.sleep(150)
    assert [row.games for row in (await event.view()).standings] == [1, 1]

    await event.pause(False)
    event.follow(*people)
    await event.until(lambda seen: seen.is_break)
    await event.pause()
    await asyncio.sleep(40)
    seen = await event.view()
    assert (seen.round, seen.seconds_left) == (1, None)
    await event.pause(False)
    assert 19 < (await event.view()).seconds_left <= 20
    assert [row.games for row in (await event.result()).standings] == [4, 4]


@pytest.mark.parametrize("is_cancelled", [False, True])
@in_virtual_time
async def test_ending_early_counts_the_running_game_and_cancelling_does_not(event, is_cancelled):
    people = await event.open(2, rounds=5, games_per_round=5)
    await event.begin()
    clients = [await event.go_to_table(person) for person in people]
    await asyncio.gather(*(event.play_at(client, Random(1), games=1) for client in clients))
    for client in clients:
        await client.do("ready")
    assert not clients[0].view["result"]
    if is_cancelled:
        await event.change(lambda _, each: organising.cancel(each, event.node.env))
    else:
        await event.change(lambda _, each: organising.end_early(each))
    seen = await event.result()
    places = event.query("SELECT place FROM entries ORDER BY 1")
    assert (seen.state, seen.round, seen.standings[0].games, places) == (
        ("cancelled", 1, 1, [(None,), (None,)]) if is_cancelled else ("over", 1, 2, [(1,), (2,)])
    )


@in_virtual_time
async def test_a_late_second_tap_does_not_end_the_next_break(event):
    event.follow(*await event.open(2, "xito", rounds=3, games_per_round=1, break_seconds=600))
    await event.begin()
    for round_reached in (2, 2):
        await event.until(lambda seen: seen.is_break)
        await event.change(lambda db, each: organising.end_break(db, each, event.node.env, 1))
        assert (await event.view()).round == round_reached


@in_virtual_time
async def test_a_table_that_the_operator_closes_holds_nobody_up(event):
    event.follow(*await event.open(4, "xito", rounds=2, games_per_round=1, seats=2))
    await event.begin()
    await event.node.request((await event.view()).tables[0].code, CloseTable())
    assert sorted(row.games for row in (await event.result()).standings) == [1, 1, 2, 2]


@in_virtual_time
async def test_nobody_else_sits_at_its_tables_and_nobody_changes_them(event):
    people = await event.open(3, seats=4)
    await event.begin()
    client = await event.go_to_table(people[0])
    stranger = await event.connect(client.table["id"], event.guest("Stranger"))
    assert await stranger.ask("sit") == "forbidden"
    assert await client.ask("add_bot", position=3, level="easy") == "forbidden"
    assert await client.ask("configure", rules={}, turn_seconds=99, private=False) == "forbidden"
    assert await client.ask("remove_player", player=people[1].id) == "forbidden"
    assert await client.ask("own_pace", clock=True) == "forbidden"
    await client.ask("rebuy", to=1_000)
    assert event.wallet(client) == 10_000 and client.table["host"] is None
