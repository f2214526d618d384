"""Nobody is seated in two events at once."""

import asyncio

import pytest

from chieubai.features.events import organising
from chieubai.features.events.settings import NewEvent, read_settings
from chieubai.protocol.refusals import RefusedError
from tests.support.virtual import in_virtual_time


async def second_event(event, *people, **settings):
    other = event.at(await event.make(event.organiser, **settings))
    for person in people:
        await other.enter(person)
    return other


@in_virtual_time
async def test_a_busy_player_is_named_and_joins_at_the_first_round_that_finds_them_free(event):
    shared, opponent = await event.open(2, "xito", rounds=2, games_per_round=1, break_seconds=60)
    free = [event.guest(name) for name in ("An", "Bình")]
    other = await second_event(event, shared, *free, rounds=2, break_seconds=600)
    event.follow(shared, opponent)
    await event.begin()
    await event.until(lambda seen: seen.is_break)
    assert [each.player for each in (await other.view(event.organiser)).busy] == [shared.id]
    assert (await other.view(opponent)).busy == []
    assert (await other.view(shared)).me.busy_in.id == event.id

    await other.begin()
    assert (await other.view(shared)).my_table is None
    other.follow(shared, *free)
    await event.until(lambda seen: seen.state == "over")
    lowest = (await other.until(lambda seen: seen.is_break)).standings[1].points
    await other.result()
    assert (await event.standing(shared)).games == 2
    late = await other.standing(shared)
    assert (late.games, late.start_points, late.is_late) == (2, lowest, True)


@in_virtual_time
async def test_a_full_match_starts_once_its_players_are_free(event):
    people = await event.open(2, "xito", rounds=1)
    await event.begin()
    match = await second_event(event, *people, rounds=1, seats=3, is_match=True)
    await asyncio.sleep(10)
    assert ((seen := await match.view()).state, seen.is_held) == ("open", True)
    with pytest.raises(RefusedError, match="in other events"):
        await match.begin()
    event.follow(*people)
    await event.until(lambda seen: seen.state == "over")
    seen = await match.until(lambda seen: seen.state == "running", seconds=5)
    assert len(seen.tables[0].seats) == 3 and not seen.is_held


@in_virtual_time
async def test_a_seat_cannot_be_taken_back_from_another_events_table(event):
    shared, *_ = await event.open(3, "xito")
    other = await second_event(event, shared, event.guest("An"))
    await event.begin()
    await event.withdraw(shared)
    await other.begin()
    with pytest.raises(RefusedError, match="two events"):
        await event.enter(shared)
    await other.withdraw(shared)
    await event.enter(shared)
    assert (await event.view(shared)).my_table


@in_virtual_time
async def test_a_match_starts_when_its_seats_are_cut_to_those_present(event):
    await event.open(1, "xito", rounds=1, seats=4, is_match=True)
    cut = read_settings(NewEvent("Tết", "xito", 1, 2, seats=2, is_match=True), 0)
    await event.change(lambda db, each: organising.change_settings(db, each, cut))
    assert (await event.view()).state == "running"
