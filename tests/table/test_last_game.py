"""A table names its last finished game, so that anybody there can open its result."""

from asyncio import sleep

from tests.support.virtual import fold_out, in_virtual_time, start_game


@in_virtual_time
async def test_the_last_game_outlasts_the_next_deal_a_new_game_and_a_restart(family):
    an, binh = await family.table("xito")
    await start_game(an, binh)
    first = an.table["deal"]["id"]
    assert an.table["last_game"] is None
    await fold_out(an, binh)
    await an.configure(game="samloc")
    await sleep(15.1)
    assert an.table["deal"]["id"] != first
    await family.restart(downtime=1)
    an, binh = await family.reconnect(an, binh)
    late = await family.watcher(an)
    assert an.table["last_game"] == late.table["last_game"] == first
    assert family.query("SELECT id FROM games") == [(first,)]
