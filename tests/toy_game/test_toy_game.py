import asyncio
import json
from random import Random

import pytest

from chieubai import SetupError
from chieubai.envs import make_env
from chieubai.games import GAMES
from tests.support.client import next_deal, play_game
from tests.support.operator import succeeds
from tests.toy_game import DESCRIPTOR, register


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "highcard", DESCRIPTOR)


async def test_it_is_played_stored_replayed_and_audited(start_server, visit, tmp_path):
    server = start_server(prepare=register)
    an = await (await visit(server, "An")).open_table("highcard", seats=3, bots=1, level="expert")
    binh = await (await visit(server, "Bình")).join(an.code)
    await next_deal(an, binh)
    assert an.view["to_act"] == [2] or an.view["log"][0]["seat"] == 2
    await an.until(lambda: an.view["moves"])

    server.kill()
    server.start()
    shown, (an, binh) = an.view, [await tab.player.watch(tab.code) for tab in (an, binh)]
    assert an.view == shown
    result, _ = await asyncio.gather(an.play_out(Random(1)), binh.play_out(Random(1)))
    assert sorted(result["net"]) == [-10, -10, 20]
    (kept,) = set(binh.view["hand"]) - {event["cards"][0] for event in binh.view["log"]}
    assert f'"{kept}"' not in json.dumps(an.messages)

    (past,) = (await an.player.call("GET", "api/me/games"))["games"]
    assert (past["game"], past["net"]) == ("highcard", result["net"][0])
    replay = await an.player.call("GET", f"api/games/{past['id']}")
    assert replay["steps"][-1]["view"] == an.view
    record = await an.player.call("GET", f"api/games/{past['id']}/record")
    assert [hand.count("??") for hand in record["hands"]] == [0, 1, 1]
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    assert "10: a lower card" in succeeds("replay", path)
    assert "verified" in succeeds("verify", path)
    assert "Checked games: 1," in succeeds("audit", "--data", server.data)


async def test_its_deck_follows_the_tables_rules(start_server, visit, tmp_path):
    server = start_server(prepare=register)
    an = await (await visit(server, "An")).open_table("highcard", bots=3, preset="royal")
    for rules, size in (({"courts_only": True}, 12), ({}, 52), ({"courts_only": True}, 12)):
        await an.do("configure", rules=rules, turn_seconds=30, private=False)
        await play_game(an)
        promise = [message["promise"] for message in an.messages if "promise" in message][-1]
        assert (len(promise["commitments"]), len(promise["seeds"])) == (size, 1)
    record = await an.player.call("GET", f"api/games/{an.table['deal']['id']}/record")
    (path := tmp_path / "game.json").write_text(json.dumps(record))
    assert "verified" in succeeds("verify", path)
    assert "Checked games: 3," in succeeds("audit", "--data", server.data)


async def test_it_is_offered_and_documented_and_says_what_it_lacks(start_server, visit):
    player = await visit(start_server(prepare=register), "An")
    assert (await player.call("GET", "api/room"))["games"][-1]["title"] == "High card"
    assert (await player.call("GET", "api/rules/highcard"))["rules"][0]["key"] == "courts_only"
    document = await player.call("GET", "api/openapi.json")
    assert "HighCardView" in document["components"]["schemas"]

    made = await player.call("POST", "api/quick-play", {"game": "highcard", "stake": 10})
    tab = await player.watch(made["id"])
    await tab.until(lambda: tab.view and tab.view["moves"])
    assert "no coach" in (await tab.ask("advise", turn=tab.update["turn"]))["message"]
    await tab.play_out(Random(1))
    status, problem = await player.request("GET", f"api/games/{tab.table['deal']['id']}/review")
    assert status == 404 and "no coach" in problem["message"]
    status, problem = await player.request("GET", "api/daily/highcard")
    assert status == 404 and "an expert" in problem["message"]
    with pytest.raises(SetupError, match="no environment"):
        make_env("highcard")
