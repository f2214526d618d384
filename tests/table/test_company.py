"""The host, spectators, chat and totals."""

import unicodedata
from asyncio import sleep

from chieubai.table.requests import ForgetName
from tests.support.virtual import in_virtual_time, start_game
from tests.table.test_seats import HANDS, lose_a_sam

NEW_RULES = {"rules": {"sam": 30, "chop": 20}, "turn_seconds": 60, "private": True}


def chat_of(client):
    return [line for m in client.messages if m["type"] == "chat" for line in m["lines"]]


@in_virtual_time
async def test_the_hosts_changes_wait_for_the_next_deal(evening):
    evening.stack(HANDS[:2])
    an, binh = await evening.table()
    await start_game(an, binh)
    assert await binh.ask("configure", **NEW_RULES) == "not_host"
    assert await an.ask("configure", **{**NEW_RULES, "rules": {"sam": 101}}) == "bad_settings"
    await an.do("configure", **NEW_RULES)
    assert binh.table["settings"]["rules"] == {"sam": 30}
    in_force = binh.table["deal"]["settings"]
    assert (in_force["rules"], in_force["turn_seconds"]) == ({}, 30)
    assert binh.update["clock"]["ms_total"] == 15_000
    await lose_a_sam(an, binh)
    assert an.view["result"]["net"] == [-200, 200]
    await start_game(an, binh)
    assert (binh.view["rules"]["sam"], binh.update["clock"]["ms_total"]) == (30, 30_000)
    assert binh.table["deal"]["settings"] == binh.table["settings"]


@in_virtual_time
async def test_a_change_of_rules_gives_everybody_a_whole_countdown(evening):
    an, binh = await evening.table()
    await binh.do("ready")
    await sleep(4)
    await an.do("configure", **NEW_RULES)
    await an.do("ready")
    await sleep(4)
    assert binh.view is None


@in_virtual_time
async def test_a_removed_player_finishes_the_game_and_cannot_sit_again(evening):
    evening.stack(HANDS[:2])
    an, binh = await evening.table()
    await start_game(an, binh)
    assert await binh.ask("remove_player", player=an.person.id) == "not_host"
    await an.do("remove_player", player=binh.person.id)
    assert binh.seat["is_removed"]
    await lose_a_sam(an, binh)
    assert (binh.seat, evening.wallet(binh)) == (None, 10_200)
    assert binh.table["removed"] == [binh.person.id]
    assert await binh.ask("sit") == "removed"
    totals = [(t["name"], t["games"], t["wins"], t["net"]) for t in an.table["totals"]]
    assert totals == [("Host", 1, 0, -200), ("Guest 1", 1, 1, 200)]


@in_virtual_time
async def test_spectators_are_counted_and_hear_the_recent_chat_once(evening):
    an, _ = await evening.table()
    for _ in range(2):
        await an.do("say", key="k", text=unicodedata.normalize("NFD", " Chúc  mừng\n<b>"))
    assert await an.ask("say", key="long", text="x" * 201) == "bad_request"
    assert await an.ask("say", key="blank", text="\u200b") == "bad_request"
    named = await evening.connect(an.table["id"], evening.guest("Chi"))
    await named.do("say", key="k", phrase="clap")
    assert an.table["spectators"] == 1
    for client in (an, named):
        said = [(line["name"], line["text"], line["phrase"]) for line in chat_of(client)]
        assert said == [("Host", "Chúc mừng <b>", None), ("Chi", None, "clap")]


@in_virtual_time
async def test_a_reaction_goes_to_another_seat_and_nothing_else_does(evening):
    an, binh = await evening.table(seats=4)
    await an.do("add_bot", position=2, level="easy")
    seats = {seat["position"]: seat for seat in an.table["seats"]}
    for words, to, refusal in [
        ({"phrase": "heart"}, 0, "bad_request"),
        ({"phrase": "heart"}, 3, "not_found"),
        ({"phrase": "hurry"}, 1, "bad_request"),
        ({"text": "hello"}, 1, "bad_request"),
    ]:
        assert await an.ask("say", key="no", to=to, **words) == refusal
    for to in (1, 2, 1):
        await an.do("say", key=f"to{to}", phrase="heart", to=to)
    assert [line["to"] for line in chat_of(binh)] == [
        {field: seats[to][field] for field in ("position", "player", "name")} for to in (1, 2)
    ]

    # The chat still shows the name, so a newcomer does not get it.
    await binh.do("leave")
    namesake = await evening.connect(an.table["id"], evening.guest(seats[1]["name"]))
    await namesake.do("sit")
    assert namesake.seat["name"] == f"{seats[1]['name']} 2"

    await evening.node.request(an.table["id"], ForgetName(binh.person.id))
    late = await evening.connect(an.table["id"], evening.guest("Chi"))
    assert [line["to"]["position"] for line in chat_of(late)] == [2]
