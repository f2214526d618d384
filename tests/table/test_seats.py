from asyncio import sleep

import pytest

from tests.support.virtual import in_virtual_time, start_game, time_out_a_game, wait_for

HANDS = [
    "3s 4h 5d 6c 7s 8h 9d Tc Js Kd",
    "5c 3h 3d 4d 4c 6s 6h 7h 7d Kc",
    "8d 9c 9s Ts Th Jh Jd Qh Qd Ac",
]
XITO = ["As Ah Ad 9c 7c", "Ks Kh Qd 8c 7d"]


@pytest.fixture
def postgres_url(either_database):
    return either_database


async def lose_a_sam(declarer, blocker):
    await declarer.move("declare")
    await declarer.move("play 3s")
    await blocker.move("play 5c")


@in_virtual_time
async def test_the_first_game_waits_for_a_word_or_a_full_table(evening):
    an, binh = await evening.table(seats=3)
    await sleep(120)
    assert an.view is None
    await binh.do("ready")
    await sleep(5.1)
    assert an.view

    an, _ = await evening.table(seats=2)
    await sleep(5.1)
    assert an.view


@in_virtual_time
async def test_games_follow_one_another_and_the_winner_leads(evening):
    evening.stack(HANDS[:2])
    an, binh = await evening.table(seats=3)
    await start_game(an, binh)
    late = await evening.connect(an.table["id"], evening.guest("Chi"))
    await late.do("sit")
    assert (late.view["seat"], late.view["hand"]) == (None, [])
    assert await late.ask("move", turn=late.update["turn"], move="declare") == "not_seated"
    await lose_a_sam(an, binh)
    assert [an.seat["chips"], binh.seat["chips"]] == [1800, 2200]
    await sleep(15.1)
    assert (late.dealt, late.view["first"]) == (["Host", "Guest 1", "Chi"], 1)


@in_virtual_time
async def test_a_seat_that_cannot_pay_a_failed_sam_waits_for_a_rebuy(evening):
    evening.stack(HANDS, HANDS[:2])
    an, binh, chi = await evening.table(people=3, chips=[700, None, None])
    await start_game(an, binh, chi)
    assert await an.ask("rebuy", to=1000) == "in_game"
    await lose_a_sam(an, binh)
    assert (an.seat["chips"], an.seat["is_short"], an.table["chips_needed"]) == (300, True, 400)
    await sleep(15.1)
    assert an.dealt == ["Guest 1", "Guest 2"]

    assert await an.ask("rebuy", to=399) == "bad_buy_in"
    assert await an.ask("rebuy", to=5001) == "bad_buy_in"
    await an.do("rebuy", to=1000)
    await an.do("rebuy", to=1000)
    assert (an.seat["is_short"], evening.wallet(an)) == (False, 10_000 - 700 - 700)


@in_virtual_time
async def test_a_xito_seat_needs_only_the_ante(evening):
    evening.stack(XITO[::-1], XITO)
    an, binh = await evening.table("xito", chips=[200, None])
    await start_game(an, binh)
    await binh.move("bet 180")
    await an.move("call")
    await binh.move("bet 20")
    await an.move("fold")
    assert (an.seat["chips"], an.seat["is_short"]) == (10, False)
    await sleep(15.1)
    assert an.view["result"]["net"] == [10, -10]


@in_virtual_time
async def test_a_short_seat_rebuys_by_itself_as_far_as_the_wallet_goes(evening):
    evening.stack(*[HANDS[:2]] * 3)
    an, binh = await evening.table(chips=[300, None])
    await an.do("auto_rebuy", on=True)
    evening.set_wallet(an.person.id, 350)
    for chips, wallet in [(300, 150), (250, 0), (50, 0)]:
        await start_game(an, binh)
        await lose_a_sam(an, binh)
        assert (an.seat["chips"], evening.wallet(an)) == (chips, wallet)
    assert an.seat["is_short"]


@in_virtual_time
async def test_a_buy_in_beyond_the_wallet_changes_nothing(evening):
    (an,) = await evening.table(people=1, seats=4)
    poor = await evening.connect(an.table["id"], evening.guest("Chi"))
    evening.set_wallet(poor.person.id, 900)
    told = len(an.messages)
    assert await poor.ask("sit", chips=1000) == "not_enough_chips"
    assert await poor.ask("sit", position=0) == "seat_taken"
    assert await poor.ask("sit", position=4) == "bad_request"
    assert len(an.messages) == told
    await poor.do("sit")
    assert (poor.seat["chips"], evening.wallet(poor)) == (900, 0)


@in_virtual_time
async def test_a_leaver_is_timed_out_pays_and_keeps_their_name_on_the_result(evening):
    evening.stack(HANDS[:2])
    an, binh = await evening.table()
    await start_game(an, binh)
    await an.do("leave")
    assert evening.wallet(an) == 8000
    await binh.move("decline")
    await sleep(4)
    await binh.move("play Kc")
    await wait_for(lambda: binh.view["result"])
    assert evening.wallet(an) == 10_000 + binh.view["result"]["net"][0] != 10_000
    assert (an.seat, binh.dealt) == (None, ["Host", "Guest 1"])
    assert binh.table["host"] == binh.person.id


@in_virtual_time
async def test_a_friend_takes_a_bots_seat_once_its_game_is_over(evening):
    (an,) = await evening.table("xito", people=1, bots=1)
    friend = await evening.connect(an.table["id"], evening.guest("Bình"))
    await friend.do("sit")
    assert [seat["position"] for seat in an.table["seats"]] == [0, 1, 1]
    assert friend.view["seat"] is None
    await evening.restart(downtime=1)
    an, friend = [await evening.connect(an.table["id"], c.person) for c in (an, friend)]
    stranger = await evening.connect(an.table["id"], evening.guest("Chi"))
    assert await stranger.ask("sit") == "table_full"
    await wait_for(lambda: an.table["deal"]["number"] == 2)
    assert an.dealt == ["Host", "Bình"]


@in_virtual_time
async def test_bots_come_and_go(evening):
    (an,) = await evening.table(people=1, seats=4)
    for position in (1, 2, 2):
        await an.do("add_bot", position=position)
    assert len({seat["name"] for seat in an.table["seats"]}) == 3
    assert await an.ask("add_bot", position=0) == "seat_taken"
    assert await an.ask("remove_bot", position=0) == "no_such_bot"
    await start_game(an)
    await an.do("remove_bot", position=1)
    assert len(an.table["seats"]) == 3
    await time_out_a_game(an)
    assert [seat["position"] for seat in an.table["seats"]] == [0, 2]


@in_virtual_time
async def test_the_fee_goes_to_its_own_account(evening):
    evening.stack(HANDS[:2])
    an, binh = await evening.table(rules={"fee_percent": 10})
    await start_game(an, binh)
    await an.move("decline")
    await binh.move("decline")
    await an.move("play 3s 4h 5d 6c 7s 8h 9d Tc Js")
    await binh.move("pass")
    await an.move("play Kd")
    posted = evening.query("SELECT account, chips FROM ledger WHERE reason = 'game' ORDER BY 2")
    assert posted == [("seat", -140), ("fees", 14), ("seat", 126)]
