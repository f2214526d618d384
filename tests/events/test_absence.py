"""Staying away, withdrawing, being removed and coming late."""

import asyncio
from random import Random

import pytest

from chieubai.features.accounts.service import delete_player
from chieubai.features.admin import service as admin
from chieubai.features.admin.queries import find_player
from chieubai.features.events import entering, export, lists, organising
from chieubai.protocol.refusals import RefusedError
from tests.support.virtual import in_virtual_time, wait_for


@pytest.mark.parametrize("game", ["samloc", "xito"])
@in_virtual_time
async def test_one_who_never_comes_is_dealt_in_and_timed_out_quickly(event, game):
    *present, absent = await event.open(3, game, rounds=1, games_per_round=4, turn_seconds=120)
    event.follow(*present)
    await event.begin()
    await event.until(lambda seen: seen.state == "over", seconds=120)
    await event.result()
    standing = await event.standing(absent)
    assert standing.games == 4 and standing.points < 0
    assert (standing.place, standing.mark) == (None, "unplayed")
    assert (await event.view()).standings[-1] == standing
    assert await event.context.read(lists.places_of, absent.id, None) == []


@in_virtual_time
async def test_one_who_only_looks_in_earns_no_place_above_those_who_play(event):
    *present, idle, leaver = await event.open(4, "xito", rounds=1, games_per_round=6, seats=4)
    await event.begin()
    event.follow(*present)
    await event.go_to_table(idle)
    client = await event.go_to_table(leaver)
    await event.play_at(client, Random(1), games=2)
    client.disconnect()
    *_, third, last = (await event.result()).standings
    assert (third.player, third.place, third.mark) == (leaver.id, 3, "absent")
    assert (last.player, last.place, last.mark) == (idle.id, None, "unplayed")
    (kept,) = await event.context.read(lists.places_of, leaver.id, None)
    assert (kept.place, kept.players, kept.mark) == (3, 3, "absent")


@in_virtual_time
async def test_coming_back_to_the_table_sits_a_player_back_in(event):
    leaver, other = await event.open(2, rounds=1, games_per_round=9)
    await event.begin()
    event.follow(other)
    client = await event.go_to_table(leaver)
    await client.do("leave")
    assert client.seat["presence"] == "away"
    client.disconnect()
    assert (await event.go_to_table(leaver)).seat["presence"] == "here"


@in_virtual_time
async def test_a_leader_who_has_played_every_game_keeps_their_place(event):
    people = await event.open(4, "xito", rounds=1, seats=2)
    await event.begin()
    first_table = {seat.player for seat in (await event.view()).tables[0].seats}
    event.follow(*(person for person in people if person.id in first_table))
    slow = [await event.go_to_table(person) for person in people if person.id not in first_table]
    before = (await event.until(lambda seen: seen.tables_in_play == 1)).standings[0]
    leader = next(person for person in people if person.id == before.player)
    await event.withdraw(leader)
    assert await event.standing(leader) == before and before.place == 1
    assert slow[0].table["match"]["played"] < 2
    assert (await event.result()).standings[0] == before


@pytest.mark.parametrize("others", [1, 2])
@in_virtual_time
async def test_withdrawing_costs_no_place_if_the_organiser_then_ends_it(event, others):
    people = await event.open(1 + others, "xito", rounds=3)
    event.follow(*people)
    await event.begin()
    best = (await event.until(lambda seen: seen.is_break)).standings[0].player
    leader = next(person for person in people if person.id == best)
    await event.withdraw(leader)
    await event.change(lambda _, each: organising.end_early(each))
    await event.result()
    # With one opponent, it was the withdrawal that ended it.
    expected = {1: (2, "withdrawn"), 2: (1, None)}[others]
    assert ((standing := await event.standing(leader)).place, standing.mark) == expected


@pytest.mark.parametrize("how", ["leave", "sit_out"])
@in_virtual_time
async def test_leaving_the_table_protects_no_lead(event, how):
    leaver, other = await event.open(2, "xito", rounds=1, games_per_round=5)
    await event.begin()
    await (await event.go_to_table(leaver)).do(how)
    event.follow(other)
    await event.result()
    assert (await event.standing(leaver)).games == 5


@in_virtual_time
async def test_a_player_who_was_timed_out_can_sit_back_in(event):
    sleeper, other = await event.open(2, rounds=1, games_per_round=9)
    await event.begin()
    client = await event.go_to_table(sleeper)
    event.follow(other)
    await wait_for(lambda: client.seat["presence"] == "away")
    await client.do("back")
    await wait_for(lambda: client.view["moves"] and client.seat["presence"] == "here")
    turn = client.update["turn"]
    await asyncio.sleep(5)
    assert client.update["turn"] == turn, "the whole turn is theirs again"
    await event.play_at(client, Random(1))
    assert not [message for message in client.messages if message.get("code") == "not_seated"]
    assert [row.games for row in (await event.result()).standings] == [9, 9]


@in_virtual_time
async def test_one_who_withdraws_finishes_the_round_and_is_ranked_below_all(event):
    people = await event.open(5, rounds=3, seats=5)
    event.follow(*people)
    await event.begin()
    leader = (await event.until(lambda seen: seen.standings[0].games == 3)).standings[0]
    await event.withdraw(next(person for person in people if person.id == leader.player))
    *finishers, last = (await event.result()).standings
    assert (last.player, last.place, last.games, last.status) == (leader.player, 5, 4, "withdrawn")
    assert [row.games for row in finishers] == [6] * 4
    assert last.mark == "withdrawn"
    assert last.points > finishers[-1].points


@in_virtual_time
async def test_leaving_and_entering_again_earns_no_points(event):
    people = await event.open(4, rounds=2, games_per_round=3, break_seconds=20)
    event.follow(*people)
    await event.begin()
    before = (await event.until(lambda seen: seen.is_break)).standings
    for person in people * 2:
        await event.withdraw(person)
        await event.enter(person)
        await event.enter(person)
    assert (await event.view()).standings == before
    assert sum(row.points for row in (await event.result()).standings) == 0


@in_virtual_time
async def test_a_late_entrant_starts_at_the_lowest_score_until_round_two(event):
    event.follow(*await event.open(3, rounds=2))
    await event.begin()
    lowest = (await event.until(lambda seen: seen.is_break)).standings[-1].points
    late = await event.enter(event.guest("Late"))
    await event.withdraw(late)
    await event.enter(late)
    assert (await event.standing(late)).points == lowest < 0
    event.follow(late)
    await event.until(lambda seen: seen.round == 2)
    with pytest.raises(RefusedError, match="no more entries"):
        await event.enter(event.guest("Too late"))
    seen = await event.result()
    assert sum(row.points for row in seen.standings) == lowest
    assert (await event.standing(late)).games == 2


@in_virtual_time
async def test_entering_just_after_the_start_skips_no_loss(event):
    dodger, *others = await event.open(4, "xito", rounds=2)
    await event.withdraw(dodger)
    await event.begin()
    await event.enter(dodger)
    event.follow(*others)
    seen = await event.until(lambda seen: seen.is_break)
    assert [row.place for row in seen.standings] == [1, 2, 3, None]
    table = await event.context.read(export.to_table, event.id, None, "en")
    assert [(row[0], row[-1]) for row in table.rows][2:] == [(3, ""), (None, "Joined late")]
    await event.until(lambda seen: seen.round == 2)
    standing = await event.standing(dodger)
    assert standing.is_late and standing.points == seen.standings[2].points < 0


@pytest.mark.parametrize("staying", [0, 1])
@in_virtual_time
async def test_no_round_is_seated_once_the_others_have_withdrawn(event, staying):
    people = await event.open(4, "xito", rounds=20, seats=2)
    await event.begin()
    for person in people[staying:]:
        await event.withdraw(person)
    seen = await event.result()
    assert (seen.state, seen.round) == ("over", 1)
    assert event.query("SELECT DISTINCT round FROM event_tables") == [(1,)]


@in_virtual_time
async def test_a_removed_player_stays_out_when_another_joins(event):
    removed, *others = await event.open(4, "xito", rounds=3, seats=4)
    await event.begin()
    client = await event.go_to_table(removed)
    await event.remove(removed)
    assert await client.ask("back") in ("removed", "withdrawn")
    event.follow(*others, await event.enter(event.guest("Late")))
    with pytest.raises(RefusedError, match="has removed you"):
        await event.enter(removed)
    assert (await event.view(removed)).my_table is None
    last = (await event.result()).standings[-1]
    assert (last.player, last.games, last.status) == (removed.id, 2, "removed")


@in_virtual_time
async def test_a_removal_by_mistake_can_be_taken_back(event):
    people = await event.open(3, "xito", rounds=2)
    await event.begin()
    client = await event.go_to_table(people[0])
    await event.remove(people[0])
    assert [each.player for each in (await event.view(event.organiser)).removed] == [people[0].id]
    assert (await event.view(people[1])).removed == []
    await event.change(lambda db, each: entering.readmit(db, each, people[0].id))
    assert client.seat["presence"] == "here"
    event.follow(*people)
    assert [row.games for row in (await event.result()).standings] == [4, 4, 4]


async def ban(context, player):
    await admin.ban(context, None, await context.read(find_player, f"id:{player}"))


@pytest.mark.parametrize("how", [delete_player, ban])
@in_virtual_time
async def test_a_player_who_is_deleted_or_banned_withdraws(event, how):
    gone, *others = await event.open(3, "xito", rounds=2)
    await event.begin()
    client = await event.go_to_table(others[0])
    await how(event.context, gone.id)
    event.follow(*others)
    last = (await event.result()).standings[-1]
    assert (last.player, last.games, last.status) == (gone.id, 2, "withdrawn")
    assert (last.place, last.mark) == (None, "out")
    if how is delete_player:
        assert last.name == "" and gone.name not in client.dealt
        for table in ("results", "ratings", "pairings"):
            assert event.query(f"SELECT * FROM {table} WHERE player = ?", gone.id) == []


@pytest.mark.parametrize("is_lifted", [True, False])
@in_virtual_time
async def test_a_ban_in_a_break_ends_nothing_until_the_round_is_due(event, is_lifted):
    banned, other = await event.open(2, "xito", rounds=2)
    event.follow(banned, other)
    await event.begin()
    await event.until(lambda seen: seen.is_break)
    await ban(event.context, banned.id)
    await event.ready(other)
    await asyncio.sleep(10)
    if is_lifted:
        row = await event.context.read(find_player, f"id:{banned.id}")
        await event.context.write(admin.unban, event.node.env, None, row)
    seen = await event.result()
    assert (seen.round, seen.placed) == ((2, 2) if is_lifted else (1, 1))


@in_virtual_time
async def test_nobody_waits_for_an_organiser_who_is_deleted(event):
    event.follow(*await event.open(2, "xito"))
    await event.begin()
    await event.pause()
    await delete_player(event.context, event.organiser.id)
    assert (await event.result()).standings[0].games == 4
