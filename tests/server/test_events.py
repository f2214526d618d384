"""The events' routes, on real servers."""

import asyncio
import csv
import io
import time

import pytest

from tests.support.clubs import found_club, id_in
from tests.support.events import NEW_EVENT, check_audit, follow, make_event
from tests.support.owner import ask, become_owner, refusal_of
from tests.support.workbook import read_workbook


async def refusal(player, method, path, body=None):
    status, answer = await player.request(method, path, body)
    return status, answer.get("code")


@pytest.mark.parametrize("game", ["samloc", "xito"])
async def test_an_event_runs_from_its_entries_to_its_result(either_server, visit, game):
    names = ["An", "An", "=1+1", "Nguyễn Thị Ánh Tuyết", "Dũng"]
    organiser, stranger = await visit(either_server, "Cô Ba"), await visit(either_server)
    people = [await visit(either_server, name) for name in names]
    path = await make_event(organiser, people * 2, game=game, seats=3)
    seen = await stranger.call("GET", path.lower())
    assert (seen["state"], seen["round"], seen["my_table"], seen["me"]) == ("open", 0, None, None)
    assert [row["name"] for row in seen["standings"]] == ["An", "An 2", *names[2:]]

    assert await refusal(people[0], "POST", f"{path}/start", {}) == (403, "not_organiser")
    await asyncio.gather(*(organiser.call("POST", f"{path}/start", {}) for _ in range(3)))
    seen = await organiser.call("GET", f"{path}?top=1")
    assert (seen["round"], seen["my_table"], seen["tables_in_play"]) == (1, None, 2)
    assert (len(seen["standings"]), len(seen["tables"]), seen["players"]) == (1, 1, 5)
    (own,) = (await people[0].call("GET", "api/me/events"))["events"]
    assert own["my_table"] == (await people[0].call("GET", path))["my_table"] is not None
    assert (await stranger.call("GET", "api/tables"))["tables"] == []

    await asyncio.gather(*(follow(person, path) for person in people))
    seen = await stranger.call("GET", path)
    assert (seen["state"], seen["round"]) == ("over", 2)
    assert [row["games"] for row in seen["standings"]] == [4] * 5

    points = dict.fromkeys((person.id for person in people), 0)
    for number in (1, 2):
        for table in (await stranger.call("GET", f"{path}/rounds/{number}"))["tables"]:
            listed = await stranger.call("GET", f"{path}/rounds/{number}/tables/{table['number']}")
            for played in listed["games"]:
                replay = await stranger.call("GET", f"api/games/{played['id']}")
                assert replay["is_for_points"]
                assert [each["player"] for each in replay["players"]] == played["players"]
                for player, net in zip(played["players"], played["points"], strict=True):
                    points[player] += net
    assert {row["player"]: row["points"] for row in seen["standings"]} == points
    assert await refusal(stranger, "GET", f"{path}/rounds/3") == (404, "not_found")

    async with stranger.http.get(f"{either_server.url}{path}/csv?language=en") as reply:
        head, *rows = csv.reader(io.StringIO((await reply.read()).decode("utf-8-sig")))
    assert head[:7] == ["Place", "Player", "Points", "Games", "Wins", "Round 1", "Round 2"]
    assert [int(row[5]) + int(row[6]) for row in rows] == [r["points"] for r in seen["standings"]]
    assert "'=1+1" in [row[1] for row in rows]
    async with stranger.http.get(f"{either_server.url}{path}/xlsx?language=en") as reply:
        _, *rows = read_workbook(await reply.read())["Standings"]
    assert [row[1:3] for row in rows] == [[r["name"], r["points"]] for r in seen["standings"]]

    winner = next(person for person in people if person.id == seen["standings"][0]["player"])
    (place,) = (await stranger.call("GET", f"api/players/{winner.id}/places"))["places"]
    assert (place["event"], place["place"], place["players"]) == (seen["id"], 1, 5)
    history = (await winner.call("GET", "api/me/games"))["games"]
    assert [past["is_for_points"] for past in history] == [True] * 4
    exported = await winner.call("GET", "api/me/export")
    assert sum(each["points"] for each in exported["events"][0]["rounds"]) == points[winner.id]
    assert (len(exported["games"]), len(exported["statement"])) == (4, 1)
    assert exported["player"]["chips"] == 10_000

    await winner.call("DELETE", "api/me", {"password": ""})
    first = (await stranger.call("GET", path))["standings"][0]
    assert (first["name"], first["points"]) == ("", points[winner.id])
    check_audit(either_server)


async def test_a_wrong_setting_is_refused_with_its_reason(either_server, visit):
    organiser = await visit(either_server, "An")
    for wrong, reason in [
        ({"rounds": 0}, "number of rounds"),
        ({"rounds": 21}, "20"),
        ({"games_per_round": 51}, "50"),
        ({"name": " \u200b\0"}, "needs a name"),
        ({"name": "x" * 41}, "40 characters"),
        ({"game": "chess"}, "chess"),
        ({"seats": 1}, "players"),
        ({"stake": 0}, "stake"),
        ({"turn_seconds": 5}, "turn time"),
        ({"break_seconds": -1}, "break"),
        ({"rules": {"nonsense": 1}}, "nonsense"),
        ({"starts_at": int(time.time()) - 60}, "has passed"),
        ({"starts_at": 10**18}, "366 days"),
        ({"is_match": True}, "one round"),
        ({"rounds": "3"}, "rounds"),
        ({"round": 3}, "round"),
    ]:
        status, answer = await organiser.request("POST", "api/events", {**NEW_EVENT, **wrong})
        assert status == 400 and reason in answer["message"], (wrong, answer)
    for club in ("NOSUCH", "\0"):
        made = {**NEW_EVENT, "club": club}
        assert await refusal(organiser, "POST", "api/events", made) == (404, "not_found")
    assert await refusal(organiser, "GET", "api/events/NOSUCH") == (404, "not_found")
    assert either_server.query("SELECT * FROM events") == []


async def test_only_organisers_steer_and_the_first_names_the_second(server, visit):
    first, second, player = [await visit(server, name) for name in ("An", "Bình", "Chi")]
    path = await make_event(first, [first, second, player])
    steps = [
        ("PUT", path, {**NEW_EVENT, "rounds": 5}),
        ("POST", f"{path}/start", {}),
        ("POST", f"{path}/pause", {}),
        ("POST", f"{path}/resume", {}),
        ("POST", f"{path}/next-round", {"after_round": 1}),
        ("PUT", f"{path}/removals/{player.id}", None),
        ("DELETE", f"{path}/removals/{player.id}", None),
        ("POST", f"{path}/cancel", {}),
    ]
    for step in (*steps, ("POST", f"{path}/end", {}), ("PUT", f"{path}/deputy", {"player": 2})):
        assert await refusal(second, *step) == (403, "not_organiser")
    assert await refusal(first, "PUT", f"{path}/deputy", {"player": 99}) == (409, "not_entered")
    await first.call("PUT", f"{path}/deputy", {"player": second.id})
    assert await refusal(second, "PUT", f"{path}/deputy", {"player": None}) == (
        403,
        "not_organiser",
    )
    assert await refusal(second, "PUT", f"{path}/removals/{first.id}") == (403, "forbidden")
    for step in steps:
        await second.call(*step)
        await second.call(*step)
    seen = await player.call("GET", path)
    assert (seen["state"], seen["settings"]["rounds"], seen["my_table"]) == ("cancelled", 5, None)
    assert await refusal(first, "PUT", path, NEW_EVENT) == (409, "too_late")
    assert await refusal(first, "POST", f"{path}/start", {}) == (409, "not_running")


async def test_the_rooms_owner_finds_and_cancels_anybodys_event(server, visit):
    owner, helper = await become_owner(server, visit), await visit(server, "Chú Tư")
    await ask(owner, "role", target=f"id:{helper.id}", role="moderator")
    an, binh = await visit(server, "An"), await visit(server, "Bình")
    club = id_in(await found_club(an, binh))
    running, later = await make_event(an, [an, binh], club=club), await make_event(binh, [])
    await an.call("POST", f"{running}/start", {})
    listed = {event["id"]: event["state"] for event in await ask(owner, "events")}
    assert listed == {id_in(running): "running", id_in(later): "open"}
    assert await refusal_of(helper, "events") == "forbidden"
    assert await refusal(helper, "POST", f"{later}/cancel", {}) == (403, "not_organiser")

    for path in (running, running, later):
        await owner.call("POST", f"{path}/cancel", {})
        assert (await an.call("GET", path))["state"] == "cancelled"
    assert await ask(owner, "events") == []
    assert [entry["action"] for entry in await ask(owner, "log")].count("cancel_event") == 2


async def test_the_second_organiser_takes_over_from_one_who_is_deleted(server, visit):
    first, second = await visit(server, "An"), await visit(server, "Bình")
    shared, alone = await make_event(first, [first, second]), await make_event(first, [second])
    await first.call("PUT", f"{shared}/deputy", {"player": second.id})
    await first.call("DELETE", "api/me", {"password": ""})
    seen = await second.call("GET", shared)
    assert (seen["organisers"], seen["players"]) == ([{"player": second.id, "name": "Bình"}], 1)
    assert (await second.call("GET", alone))["state"] == "cancelled"


async def test_a_removal_of_somebody_since_banned_cannot_be_taken_back(server, visit):
    owner, an = await become_owner(server, visit), await visit(server, "An")
    removal = f"{await make_event(owner, [an])}/removals/{an.id}"
    await owner.call("PUT", removal)
    await ask(owner, "ban", target=f"id:{an.id}")
    assert await refusal(owner, "DELETE", removal) == (409, "player_gone")
    await ask(owner, "unban", target=f"id:{an.id}")
    await owner.call("DELETE", removal)


async def test_friends_who_all_ask_to_play_again_get_one_rematch(either_server, visit):
    an, binh, chi, dung = [
        await visit(either_server, name) for name in ("An", "Bình", "Chi", "Dũng")
    ]
    one_game = {"rounds": 1, "games_per_round": 1, "seats": 4, "is_match": True}
    path = await make_event(an, [binh, chi], **one_game)
    await an.call("POST", f"{path}/start", {})
    assert await refusal(an, "POST", f"{path}/rematch", {}) == (400, "bad_request")
    await asyncio.gather(*(follow(each, path) for each in (an, binh, chi)))

    assert await refusal(dung, "POST", f"{path}/rematch", {}) == (409, "not_entered")
    asking = (each.call("POST", f"{path}/rematch", {}) for each in (an, binh, an))
    (made,) = {answer["id"] for answer in await asyncio.gather(*asking)}
    rematch = (await chi.call("GET", path))["rematch"]
    assert (rematch["id"], {each["name"] for each in rematch["players"]}) == (made, {"An", "Bình"})
    for _ in range(2):
        assert await chi.call("POST", f"{path}/rematch", {}) == {"id": made}
    assert (await chi.call("GET", f"api/events/{made}"))["my_table"], "only three had played"


async def test_events_that_start_at_once_seat_nobody_twice(either_server, visit):
    people = [await visit(either_server, name) for name in ("An", "Bình")]
    paths = [await make_event(people[0], people) for _ in range(4)]
    answers = await asyncio.gather(*(people[0].request("POST", f"{it}/start", {}) for it in paths))
    assert sorted(answer.get("code", "") for _, answer in answers) == ["", *["in_other_event"] * 3]


async def test_an_event_takes_a_thousand_and_a_player_keeps_twenty(either_server, visit):
    organiser, *people = [await visit(either_server, "An") for _ in range(5)]
    paths = [await make_event(organiser, []) for _ in range(20)]
    assert await refusal(organiser, "POST", "api/events", NEW_EVENT) == (409, "too_many_events")
    either_server.query(
        "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 1097) "
        "INSERT INTO players (id, name, chips, created_at, standing) "
        "SELECT i, 'P', 0, 0, 'active' FROM n"
    )
    either_server.query(
        "INSERT INTO entries (event, player, number, status, start_points, is_ready) "
        "SELECT ?, id, id, 'playing', 0, false FROM players WHERE id >= 100",
        paths[0].removeprefix("api/events/"),
    )
    assert (await organiser.call("GET", paths[0]))["players"] == 998
    answers = await asyncio.gather(*(refusal(p, "POST", f"{paths[0]}/entries", {}) for p in people))
    assert sorted(answers) == [(200, None)] * 2 + [(409, "event_full")] * 2
    assert len((await organiser.call("GET", paths[0]))["standings"]) == 1_000
    await organiser.call("POST", f"{paths[0]}/start", {})
    assert (await organiser.call("GET", paths[0]))["tables_in_play"] == 167
    either_server.kill()
    either_server.query(
        "INSERT INTO ledger (at, reason, account, player, chips) "
        "SELECT 0, 'welcome', 'wallet', id, 0 FROM players WHERE id >= 100"
    )
