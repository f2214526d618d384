"""House rules saved under a name."""

import asyncio
import unicodedata

import pytest

from tests.support.events import NEW_EVENT

OURS = {"game": "samloc", "name": "Luật nhà mình", "stake": 5, "rules": {"chop_chain": "last"}}


async def save(player, **changes):
    return (await player.call("POST", "api/rule-sets", OURS | changes))["sets"]


async def test_a_set_is_kept_for_its_owner_and_replaced_by_name(either_server, visit):
    an, binh = await visit(either_server, "An"), await visit(either_server, "Bình")
    (saved,) = await save(an, name=" Luật  nhà mình\n", rules=OURS["rules"] | {"chop": 20})
    assert saved == OURS | {"seats": None, "turn_seconds": 30}
    await save(an, game="xito", rules={"deck": 28})
    typed_otherwise = unicodedata.normalize("NFD", "LUẬT NHÀ MÌNH")
    sets = await save(an, name=typed_otherwise, seats=5)
    assert [(each["game"], each["seats"]) for each in sets] == [("samloc", 5), ("xito", None)]
    assert (await an.call("GET", "api/me/export"))["rule_sets"] == sets
    assert await binh.call("GET", "api/rule-sets") == {"sets": []}
    for player, left in ((binh, []), (an, sets[1:]), (an, sets[1:])):
        gone = {"game": "samloc", "name": OURS["name"]}
        assert await player.call("DELETE", "api/rule-sets", gone) == {"sets": left}

    await an.call("DELETE", "api/me", {})
    assert either_server.query(f"SELECT * FROM rule_sets WHERE player = {an.id}") == []


async def test_saves_at_once_lose_none_and_stop_at_the_limit(either_server, visit):
    an = await visit(either_server, "An")
    saves = (an.request("POST", "api/rule-sets", OURS | {"name": f"Nhà {n}"}) for n in range(22))
    refusals = [answer["code"] for status, answer in await asyncio.gather(*saves) if status != 200]
    assert refusals == ["too_many_rule_sets"] * 2
    sets = (await an.call("GET", "api/rule-sets"))["sets"]
    assert len(sets) == len(await save(an, name=sets[-1]["name"])) == 20


@pytest.mark.parametrize(
    ("path", "terms", "left"),
    [
        ("api/tables", {"game": "xito"}, 4990),
        ("api/rule-sets", {"game": "xito", "name": "Nhà"}, 4990),
        ("api/events", NEW_EVENT, 490),
    ],
)
async def test_a_smallest_bet_must_leave_a_bet_that_is_not_all_in(server, visit, path, terms, left):
    an = await visit(server, "An")

    def with_min_bet(chips):
        return terms | {"stake": 10, "rules": {"min_bet": chips, "limit": 900_000_000}}

    for chips in (900_000_000, left):
        _, answer = await an.request("POST", path, with_min_bet(chips))
        assert answer["code"] == "bad_settings" and "would be all-in" in answer["message"]
    await an.call("POST", path, with_min_bet(left - 1))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"name": " \u200b"}, "needs a name"),
        ({"name": "a" * 41}, "over 40 characters"),
        ({"game": "poker"}, "unknown game"),
        ({"rules": {"chop_chain": "triple"}}, "'chop_chain' must be"),
        ({"game": "xito", "seats": 6, "rules": {"deck": 28}}, "enough for 5 players, not 6"),
    ],
)
async def test_a_set_that_no_table_could_use_is_refused(server, visit, change, reason):
    an = await visit(server, "An")
    _, problem = await an.request("POST", "api/rule-sets", OURS | change)
    assert (problem["code"], reason in problem["message"]) == ("bad_settings", True), problem
    assert await an.call("GET", "api/rule-sets") == {"sets": []}
