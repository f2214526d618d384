from asyncio import sleep

from tests.support.virtual import in_virtual_time, start_game, time_out_a_game

DEAL = ["3s 4h 5d 6c 7s 8h 9d Tc Js Kd", "5c 3h 3d 4d 4c 6s 6h 7h 7d Kc"]


@in_virtual_time
async def test_the_first_turn_has_its_full_time_after_the_cards_are_dealt(evening):
    an, binh = await evening.table("xito")
    await start_game(an, binh)
    assert an.update["clock"]["ms_left"] > 31_900 and an.update["clock"]["ms_total"] == 30_000
    await sleep(31.8)
    assert not an.view["result"]
    await sleep(0.3)
    assert an.log[-2][1] == "fold"


@in_virtual_time
async def test_the_sam_window_has_15_seconds_and_a_turn_30(evening):
    evening.stack(DEAL)
    an, binh = await evening.table()
    await start_game(an, binh)
    await sleep(10)
    await binh.move("decline")
    await sleep(6.8)
    assert an.view["phase"] == "window"
    await sleep(0.3)
    assert an.log == [(1, "decline"), (0, "decline")]
    await sleep(29.7)
    assert len(an.log) == 2
    await sleep(0.4)
    assert an.view["last_played"]["cards"] == ["3s"]


@in_virtual_time
async def test_a_move_after_its_time_out_does_not_apply(evening):
    evening.stack(DEAL)
    an, binh = await evening.table()
    await start_game(an, binh)
    await an.move("declare")
    turn = an.update["turn"]
    await sleep(30.1)
    await binh.move("pass")
    assert an.view["moves"]
    assert await an.ask("move", turn=turn, move="play Kd") == "too_late"
    assert "Kd" in an.view["hand"]


@in_virtual_time
async def test_two_time_outs_in_a_row_make_a_player_away_until_they_return(evening):
    evening.stack(DEAL)
    an, binh = await evening.table()
    await start_game(an, binh)
    await an.move("declare")
    await an.move("play 3s")
    await sleep(30.1)
    await an.move("play 4h")
    await binh.move("pass")
    await an.move("play 5d")
    await sleep(30.1)
    assert binh.seat["presence"] == "here"
    await an.move("play 6c")
    await sleep(30.1)
    assert binh.seat["presence"] == "away"

    await an.move("play 7s 8h 9d Tc Js")
    await sleep(1)
    await an.move("play Kd")
    await sleep(60)
    assert (an.table["deal"]["number"], an.update["clock"]) == (1, None)
    await binh.do("back")
    await sleep(15.1)
    assert an.table["deal"]["number"] == 2


@in_virtual_time
async def test_nobody_times_out_because_of_downtime(evening):
    an, binh = await evening.table("xito")
    await start_game(an, binh)
    await sleep(31)
    await evening.restart(downtime=3600)
    again = await evening.connect(an.table["id"], an.person)
    assert again.view == an.view
    await sleep(29)
    assert again.view == an.view


@in_virtual_time
async def test_bots_answer_the_sam_window_after_the_people_and_take_their_time(evening):
    evening.stack(DEAL)
    (an,) = await evening.table(people=1, bots=1)
    await sleep(12)
    assert an.log == []
    await an.move("decline")
    await sleep(0.5)
    assert an.log == [(0, "decline"), (1, "decline")]
    await an.move("play 3s")
    await sleep(0.8)
    assert len(an.log) == 3
    await sleep(1.3)
    assert len(an.log) == 4


@in_virtual_time
async def test_a_bot_that_fails_does_not_hold_up_the_game(evening):
    async def fail(*_):
        raise RuntimeError("out of ideas")

    evening.bot_pool.move = fail
    (an,) = await evening.table(people=1, bots=3)
    await time_out_a_game(an)
    assert {seat for seat, _ in an.log} == {0, 1, 2, 3}


@in_virtual_time
async def test_an_idle_player_is_stood_up_with_their_chips(evening):
    an, binh = await evening.table(seats=3)
    binh.disconnect()
    await sleep(19 * 60)
    assert len(an.table["seats"]) == 2
    await sleep(2 * 60)
    assert len(an.table["seats"]) == 1
    assert evening.wallet(binh) == 10_000


@in_virtual_time
async def test_an_unwatched_table_is_unloaded_and_comes_back_for_a_visitor(evening):
    an, binh = await evening.table(seats=3)
    an.disconnect()
    binh.disconnect()
    await sleep(80)
    assert evening.node.held.runners == {}
    back = await evening.connect(an.table["id"], an.person)
    assert len(back.table["seats"]) == 2

    back.disconnect()
    await sleep(19 * 60)
    assert (evening.node.held.runners, evening.wallet(an)) == ({}, 8000)
    await sleep(2 * 60)
    assert [evening.wallet(an), evening.wallet(binh)] == [10_000, 10_000]
    assert evening.query("SELECT * FROM tables") == []
