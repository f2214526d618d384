"""How long the first game's countdown is."""

from asyncio import sleep

import pytest

from chieubai.protocol.commands import Visibility
from chieubai.table.requests import AwaitVisitors
from tests.support.virtual import fold_out, in_virtual_time, settle, start_game


async def show(*clients, is_hidden=False):
    """What a page says of itself."""
    for client in clients:
        client.link.send(Visibility(is_hidden, pings=True))
    await settle()


async def seconds_to_deal(client):
    for tenths in range(200):
        if client.view and not client.view["result"]:
            return tenths / 10
        client.post("ping")
        await sleep(0.1)
    return None


async def gathered(evening):
    clients = await evening.table("xito", seats=4)
    await show(*clients)
    return clients


def await_at(evening, client, *seconds):
    return evening.node.request(client.table["id"], AwaitVisitors(seconds))


SHORT, WHOLE = pytest.approx(0.3, abs=0.2), pytest.approx(5, abs=0.3)


@in_virtual_time
async def test_a_full_table_whose_people_are_looking_is_dealt_almost_at_once(evening):
    an, binh = await evening.table()
    await evening.watcher(an)
    await show(an, binh)
    assert an.update["clock"]["ms_left"] <= 300
    assert await seconds_to_deal(an) == SHORT
    assert len(an.promise["seeds"]) == 2


@in_virtual_time
async def test_with_free_seats_somebody_must_still_tap_start(evening):
    an, binh = await gathered(evening)
    await sleep(4)
    assert an.view is None and an.update["clock"] is None
    await binh.do("ready")
    assert await seconds_to_deal(an) == SHORT


@pytest.mark.parametrize("host", ["hidden", "silent", "offline", "no page"])
@in_virtual_time
async def test_somebody_who_is_not_looking_gets_the_whole_countdown(evening, host):
    an, binh, chi = await evening.table("xito", people=3, seats=4)
    await show(binh, chi)
    if host != "no page":
        await show(an, is_hidden=host == "hidden")
    if host == "silent":
        await sleep(8)
        await show(binh, chi)
    elif host == "offline":
        an.disconnect()
    await binh.do("ready")
    assert await seconds_to_deal(binh) == WHOLE


@in_virtual_time
async def test_a_host_who_comes_back_from_a_chat_app_ends_the_wait(evening):
    an, binh = await evening.table()
    await show(an, is_hidden=True)
    await show(binh)
    await sleep(2)
    await show(an)
    assert await seconds_to_deal(an) == SHORT


@in_virtual_time
async def test_a_visitor_who_comes_at_the_last_moment_is_dealt_in(evening):
    an, _ = await gathered(evening)
    await an.do("ready")
    nameless = await evening.connect(an.table["id"], None)
    await sleep(3)
    assert an.view is None and an.update["clock"]["ms_left"] > 4000
    nameless.disconnect()
    await show(await evening.queuer(an, "Chi"))
    assert await seconds_to_deal(an) == SHORT
    assert "Chi" in an.dealt


@pytest.mark.parametrize(
    ("news", "wait"),
    [
        ([("visit", 60)], WHOLE),
        ([("visit", 1)], SHORT),
        ([(77, 120), (77, 0)], SHORT),
        ([(77, 0), (77, 120)], WHOLE),
        ([("visit", 0), ("visit", 60)], SHORT),
    ],
)
@in_virtual_time
async def test_somebody_on_their_way_is_waited_for(evening, news, wait):
    an, _ = await gathered(evening)
    await await_at(evening, an, *news)
    await sleep(2)
    await an.do("ready")
    assert await seconds_to_deal(an) == wait


@in_virtual_time
async def test_somebody_who_was_called_and_has_sat_down_is_awaited_no_longer(evening):
    an, binh = await gathered(evening)
    chi = evening.guest("Chi")
    await await_at(evening, an, (chi.id, 120), (binh.person.id, 120))
    comer = await evening.connect(an.table["id"], chi)
    await comer.do("sit")
    await show(comer)
    await an.do("ready")
    assert await seconds_to_deal(an) == SHORT


@in_virtual_time
async def test_there_is_time_to_read_what_the_host_has_changed(evening):
    an, _ = await gathered(evening)
    await an.do("adjusting", on=True)
    await an.configure(seats=2, turn_seconds=15)
    await an.do("adjusting", on=False)
    assert await seconds_to_deal(an) == WHOLE


@in_virtual_time
async def test_a_change_is_read_though_its_form_was_never_announced(evening):
    an, _ = await gathered(evening)
    await an.configure(seats=2, turn_seconds=15)
    assert await seconds_to_deal(an) == WHOLE


@in_virtual_time
async def test_whoever_was_offline_during_a_change_has_time_to_read_it(evening):
    an, binh = await gathered(evening)
    binh.disconnect()
    await an.do("adjusting", on=True)
    await an.configure(seats=2, turn_seconds=15)
    await an.do("adjusting", on=False)
    await show(await evening.connect(an.table["id"], binh.person))
    assert await seconds_to_deal(an) == WHOLE


@in_virtual_time
async def test_what_the_host_changed_while_alone_delays_nobody(evening):
    (an,) = await evening.table(people=1, seats=2)
    await an.do("adjusting", on=True)
    await an.do("adjusting", on=False)
    await show(an, await evening.queuer(an))
    assert await seconds_to_deal(an) == SHORT


@in_virtual_time
async def test_a_result_keeps_its_time(evening):
    an, binh = await gathered(evening)
    await start_game(an, binh)
    await fold_out(an, binh)
    await an.do("ready")
    assert await seconds_to_deal(an) == pytest.approx(15, abs=0.3)
