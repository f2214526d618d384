from asyncio import sleep

import pytest

from tests.support.virtual import in_virtual_time, start_game

XITO = ["As Ah Ad 9c 7c", "Ks Kh Qd 8c 7d"]


@pytest.fixture
def postgres_url(either_database):
    return either_database


@pytest.mark.parametrize(("fault", "is_stored"), [("before", False), ("after", True)])
@in_virtual_time
async def test_a_failed_commit_pauses_the_table_and_tells_the_truth(evening, fault, is_stored):
    evening.stack(XITO)
    an, binh = await evening.table("xito")
    await start_game(an, binh)
    evening.database.fault = fault
    asked = an.post("move", turn=an.update["turn"], move="fold")
    await sleep(60)
    assert an.messages[-1] == binh.messages[-1] == {"type": "paused"}
    assert an.answer_to(asked) is None

    evening.database.fault = None
    await sleep(2)
    assert an.answer_to(asked).get("code") == (None if is_stored else "unavailable")
    assert bool(binh.view["result"]) == is_stored
    if not is_stored:
        await sleep(27)
        await an.move("fold")
    assert [an.seat["chips"], binh.seat["chips"]] == [1990, 2010]
    assert len(evening.query("SELECT * FROM games")) == 1


@in_virtual_time
async def test_a_rejected_write_does_not_stop_those_committed_with_it(evening):
    hosts = [(await evening.table(people=1, seats=2))[0] for _ in range(5)]
    comers = [await evening.connect(host.table["id"], evening.guest("Chi")) for host in hosts]
    evening.set_wallet(comers[2].person.id, 10)
    asked = [comer.post("sit", chips=500) for comer in comers]
    await sleep(1)
    codes = [comer.answer_to(n).get("code") for comer, n in zip(comers, asked, strict=True)]
    assert codes == [None, None, "not_enough_chips", None, None]


@in_virtual_time
async def test_one_wallet_cannot_pay_for_two_tables_at_once(evening):
    hosts = [(await evening.table(people=1, seats=2))[0] for _ in range(2)]
    person = evening.guest("Chi")
    evening.set_wallet(person.id, 700)
    tabs = [await evening.connect(host.table["id"], person) for host in hosts]
    for tab in tabs:
        tab.post("sit", chips=500)
    await sleep(1)
    assert [bool(tab.seat) for tab in tabs] == [True, False]
    assert evening.wallet(tabs[0]) == 200


@in_virtual_time
async def test_whatever_an_action_changes_is_stored_and_nothing_else_is(evening):
    (an,) = await evening.table(people=1, seats=2)
    runner, steps = evening.node.held.runners[an.table["id"]], "SELECT seq FROM heads"
    ((before,),) = evening.query(steps)
    await runner.run(lambda table: table.state.barred.append(77))
    await an.do("back")
    await an.do("auto_rebuy", on=False)
    assert evening.query(steps) == [(before + 1,)]
    await evening.restart(downtime=1)
    assert (await evening.connect(an.table["id"], an.person)).table["removed"] == [77]


@pytest.mark.parametrize("damage", ["'{'", """replace(state, '"cash"', '"league"')"""])
@in_virtual_time
async def test_a_table_that_is_damaged_while_it_is_paused_is_given_up(evening, damage):
    (an,) = await evening.table(people=1, seats=2)
    evening.database.fault = "before"
    an.post("sit_out")
    await sleep(5)
    evening.query(f"UPDATE tables SET state = {damage}")
    evening.database.fault = None
    await sleep(5)
    assert an.is_closed and evening.node.held.runners == {}
