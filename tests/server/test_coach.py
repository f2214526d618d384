import asyncio

from tests.server.test_play import XITO_DEAL
from tests.support.client import next_deal


async def patiently(ask):
    """The coach's process may have to compile first."""
    async with asyncio.timeout(200):
        while (answer := await ask()).get("code") == "coach_not_ready":
            await asyncio.sleep(0.2)
    return answer


async def test_hints_are_for_those_alone_and_reviews_for_those_who_played(start_server, visit):
    server = start_server(deals=[XITO_DEAL, XITO_DEAL], pace={"turn_scale": 10})
    an = await (await visit(server, "An")).open_table("xito", seats=3, bots=1, level="easy")
    await an.do("add_bot", position=2, level="expert")
    await next_deal(an)
    assert [player["bot"] for player in an.table["deal"]["players"]] == [None, "expert"]
    advice = await patiently(lambda: an.ask("advise", turn=an.update["turn"]))
    assert advice["hint"]["move"]["verb"] == "bet" and advice["hint"]["chance"] > 0.6
    assert (await an.ask("advise", turn=an.update["turn"] + 1))["code"] == "too_late"

    binh = await (await visit(server, "Bình")).join(an.code)
    assert (await an.ask("advise", turn=an.update["turn"]))["code"] == "not_alone"
    await an.move("fold")
    address = f"api/games/{an.table['deal']['id']}/review"
    assert (await binh.player.request("GET", address))[1]["code"] == "not_seated"

    async def ask_for_review():
        return (await an.player.request("GET", address))[1]

    (note,) = (await patiently(ask_for_review))["notes"]
    assert (note["step"], note["played"]["verb"], note["better"]["verb"]) == (0, "fold", "bet")
    assert note["stakes_lost"] > note["margin"]
