import asyncio
import json
import sys
import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from chieubai.bots.worker_process import WorkerProcess
from chieubai.features.accounts.abandoned import find_abandoned
from chieubai.features.registry import FEATURES
from chieubai.store.database import SQLITE_FILE, Database
from tests.server.test_play import cards_in
from tests.support.daily import (
    ask,
    bold_move,
    finish_challenge,
    moving,
    play_deal,
    today_of,
    view_of,
)
from tests.support.operator import command, succeeds
from tests.support.owner import ask as order
from tests.support.owner import become_owner, eventually, refusal_of

# Their clocks agree, and their dates never do.
BEHIND, AHEAD = "Pacific/Honolulu", "Pacific/Kiritimati"


async def refusal(player, method, path, body=None):
    status, answer = await player.request(method, f"api/daily/{path}", body)
    assert status >= 400, answer
    return answer["code"]


async def table_with_expert(player, game):
    async def look():
        today = (await player.call("GET", f"api/daily/{game}"))["today"]
        return today["expert"] and today

    return await eventually(look, 100)


async def restart(server):
    server.kill()
    server.start()
    # The clients must notice that their connections are gone, since they never repeat a POST.
    await asyncio.sleep(0.1)


def end_the_day(server):
    server.query("UPDATE challenges SET ends_at = ?", int(time.time()))


def lines(answer):
    return [step["move"] for step in answer["steps"][1:]]


def stored_deals(server, game):
    ((deals,),) = server.query("SELECT deals FROM challenges WHERE game = ?", game)
    return json.loads(deals)


@pytest.mark.parametrize("game", ["samloc", "xito"])
async def test_the_same_moves_meet_the_same_cards_and_answers(server, visit, game):
    an, binh = await visit(server, "An"), await visit(server, "Bình")
    day = await today_of(an, game)
    played = [await play_deal(an, game, day, bold_move) for _ in range(5)]
    assert len({" ".join(deal["hands"]) for deal in stored_deals(server, game)}) == 5
    today = await table_with_expert(an, game)
    nets = [view_of(answer)["result"]["net"][0] for answer in played]
    assert [(row["total"], row["nets"]) for row in today["rows"]] == [(sum(nets), nets)]

    # The expert's own moves, made by a person after a restart, give the expert's own game.
    await ask(binh, game, day)
    end_the_day(server)
    experts = [await an.call("GET", f"api/daily/{game}/{day}/0/{deal}") for deal in range(5)]
    await restart(server)
    for expert in experts:
        own = iter(line[2:] for line in lines(expert) if line.startswith("0 "))
        answer = await play_deal(binh, game, day, lambda _, own=own: next(own))
        assert answer["steps"] == expert["steps"]
        assert answer["expert_net"] == answer["nets"][-1]
    assert answer["nets"] == today["expert"]["nets"]
    assert (await binh.me())["chips"] == 10_000
    assert "Checked games: 0," in succeeds("audit", "--data", server.data)


@pytest.mark.parametrize("game", ["samloc", "xito"])
async def test_a_deal_shows_only_the_seats_own_cards_and_those_played(server, visit, game):
    an = await visit(server, "An")
    day = await today_of(an, game)
    answer = await ask(an, game, day)
    own = stored_deals(server, game)[0]["hands"][0].split()
    while view_of(answer)["moves"]:
        dealt = set(own if game == "samloc" else own[:1])
        assert cards_in(answer) == dealt | cards_in(view_of(answer)["log"])
        assert answer["expert_net"] is None
        answer = await ask(an, game, day, moving(answer, bold_move))
    seen = cards_in(view_of(answer)["log"]) | set(own)
    assert cards_in(answer) <= seen
    await finish_challenge(an, game)
    assert cards_in(await an.call("GET", f"api/daily/{game}/{day}/{an.id}/0")) <= seen


async def test_no_tab_node_or_restart_gives_a_second_try(start_server, either_database, visit):
    server = start_server(seed=1, database=either_database)
    an = await visit(server, "An")
    other_node = start_server(seed=1, database=either_database) if either_database else server
    elsewhere = await visit(other_node)
    elsewhere.http.cookie_jar.update_cookies({it.key: it.value for it in an.http.cookie_jar})
    day = await today_of(an, "samloc")
    path = f"samloc/{day}"
    first, second = await asyncio.gather(*(ask(tab, "samloc", day) for tab in (an, elsewhere)))
    assert first == second

    declined = moving(first)
    tapped = await asyncio.gather(*(ask(tab, "samloc", day, declined) for tab in (an, elsewhere)))
    assert tapped[0] == tapped[1] and lines(tapped[0]).count("0 decline") == 1
    assert await refusal(an, "POST", path, declined | {"move": "declare"}) == "too_late"

    choices = [moving(tapped[0], choose) for choose in (bold_move, last_play)]
    assert choices[0] != choices[1]
    racers = zip((an, elsewhere), choices, strict=True)
    raced = await asyncio.gather(
        *(tab.request("POST", f"api/daily/{path}", it) for tab, it in racers)
    )
    assert sorted(answer.get("code", "") for _, answer in raced) == ["", "too_late"]
    (made,) = [it for it, (status, _) in zip(choices, raced, strict=True) if status == 200]
    before = await ask(an, "samloc", day)
    assert lines(before)[made["step"]] == f"0 {made['move'].strip()}"
    verb, *cards = made["move"].split()
    assert await ask(an, "samloc", day, made | {"move": " ".join([verb, *cards[::-1]])}) == before

    for body, code in [
        ({"deal": 1}, "bad_request"),
        (moving(before) | {"move": "declare"}, "illegal_move"),
        (moving(before) | {"move": "chặt"}, "illegal_move"),
        (moving(before) | {"step": 999}, "too_late"),
    ]:
        assert await refusal(an, "POST", path, body) == code
    await restart(server)
    assert await ask(an, "samloc", day) == before


def last_play(view):
    move = view["moves"][-1]
    return " ".join([move["verb"], *move.get("cards", ())])


def silence_the_experts():
    WorkerProcess.command = (sys.executable, "-c", "import sys; sys.stdin.read()")


async def test_a_move_is_kept_while_the_expert_is_not_ready(start_server, visit):
    server = start_server(seed=1, prepare=silence_the_experts)
    an = await visit(server, "An")
    day = await today_of(an, "samloc")
    body = moving(await ask(an, "samloc", day))
    assert lines(await an.call("POST", f"api/daily/samloc/{day}", body)) == ["0 decline"]
    del server.options["prepare"]
    await restart(server)
    assert lines(await ask(an, "samloc", day, {"deal": 0}))[:1] == ["0 decline"]


async def test_scores_by_deal_and_play_are_for_those_who_have_finished(either_server, visit):
    server = either_server
    an, twin, binh, chi = [await visit(server, name) for name in ("An", "An", "Bình", "Chi")]
    day = await finish_challenge(an, "xito")
    await finish_challenge(twin, "xito")
    await finish_challenge(binh, "xito", bold_move)
    await play_deal(chi, "xito", day)

    today = await table_with_expert(an, "xito")
    rows = {row["name"]: row for row in today["rows"]}
    assert set(rows) == {"An", "An 2", "Bình"} and today["finished"] == 3
    assert rows["An"]["total"] == rows["An 2"]["total"] != rows["Bình"]["total"]
    for row in rows.values():
        assert row["place"] == 1 + sum(other["total"] > row["total"] for other in rows.values())

    for outsider in (chi, await visit(server)):
        seen = (await outsider.call("GET", "api/daily/xito"))["today"]
        assert [row["nets"] for row in (*seen["rows"], seen["expert"])] == [None] * 4
        for player in (an.id, chi.id, 0):
            code = await refusal(outsider, "GET", f"xito/{day}/{player}/0")
            assert code == ("forbidden" if outsider is chi else "not_signed_in")

    end_the_day(server)
    looked = await an.call("GET", f"api/daily/xito/{day}/{binh.id}/4")
    assert view_of(looked)["result"]["net"][0] == rows["Bình"]["nets"][4]
    assert looked["hands"] == stored_deals(server, "xito")[4]["hands"]
    for path in (f"{chi.id}/0", f"{an.id}/5", "999/0"):
        assert await refusal(an, "GET", f"xito/{day}/{path}") == "not_found"
    assert await refusal(chi, "GET", f"xito/{day}/{an.id}/4") == "forbidden"

    assert server.admin("ban", f"id:{binh.id}").exit_code == 0
    await twin.call("DELETE", "api/me", {"password": ""})
    ended = (await an.call("GET", "api/daily/xito"))["yesterday"]
    assert [(row["place"], row["name"]) for row in ended["rows"]] == [(1, "An")]
    assert await refusal(an, "GET", f"xito/{day}/{binh.id}/0") == "not_found"
    assert not server.query("SELECT 1 FROM attempts WHERE player = ?", twin.id)
    (exported,) = (await an.call("GET", "api/me/export"))["challenges"]
    assert (exported["day"], exported["nets"]) == (day, rows["An"]["nets"])


async def test_until_the_day_ends_a_finisher_sees_only_what_their_seat_saw(server, visit):
    owner = await become_owner(server, visit)
    await order(owner, "time-zone", text=BEHIND)
    scout, bold = await visit(server, "An"), await visit(server, "Bình")
    day = await today_of(scout)
    played = [await play_deal(scout, "xito", day) for _ in range(5)]
    await finish_challenge(bold, "xito", bold_move)
    ends_at = (await scout.call("GET", "api/daily/xito"))["ends_at"]

    for zone in (BEHIND, AHEAD):
        await order(owner, "time-zone", text=zone)
        daily = await scout.call("GET", "api/daily/xito")
        assert (daily["today"]["day"], daily["ends_at"]) == (day, ends_at)
        for deal, seen in enumerate(played):
            own = await scout.call("GET", f"api/daily/xito/{day}/{scout.id}/{deal}")
            assert own["hands"] is None and cards_in(own) == cards_in(seen)
        for other in (bold.id, 0):
            assert await refusal(scout, "GET", f"xito/{day}/{other}/0") == "forbidden"
        assert not cards_in(daily) and not cards_in(await scout.call("GET", "api/me/export"))


async def test_a_day_ends_once_and_an_attempt_finished_later_is_not_ranked(server, visit):
    owner = await become_owner(server, visit)
    an, binh, chi = [await visit(server, name) for name in ("An", "Bình", "Chi")]
    assert await refusal_of(owner, "time-zone", text="Mars/Olympus") == "bad_settings"
    assert await refusal_of(an, "time-zone", text=BEHIND) == "forbidden"
    await order(owner, "time-zone", text=BEHIND)
    first = await finish_challenge(an, "xito")
    await play_deal(binh, "xito", first)
    daily = await an.call("GET", "api/daily/xito")
    second = (date.fromisoformat(first) + timedelta(days=1)).isoformat()
    ends = datetime.fromtimestamp(daily["ends_at"], ZoneInfo(BEHIND))
    assert (f"{ends:%F %T}", daily["streak"]) == (f"{second} 00:00:00", 1)
    assert await refusal(an, "POST", f"xito/{second}", {}) == "too_late"

    # The room's date is still the first, as after a change to a zone that is further behind.
    end_the_day(server)
    daily = await an.call("GET", "api/daily/xito")
    assert (daily["today"]["day"], daily["today"]["own_nets"], daily["streak"]) == (second, None, 1)
    assert [row["name"] for row in daily["yesterday"]["rows"]] == ["An"]
    assert await refusal(chi, "POST", f"xito/{first}", {}) == "too_late"
    assert await refusal(binh, "GET", f"xito/{first}/{an.id}/4") == "forbidden"
    await finish_challenge(binh, "xito", day=first)
    for player, is_late in [(an, False), (binh, True)]:
        ended = (await player.call("GET", "api/daily/xito"))["yesterday"]
        assert [row["name"] for row in ended["rows"]] == ["An"] and ended["finished"] == 1
        assert (ended["has_ended"], ended["is_own_late"]) == (True, is_late)
        assert (await player.call("GET", f"api/daily/xito/{first}/{player.id}/0"))["hands"]
    await finish_challenge(an, "xito")
    assert len(set(server.query("SELECT deals FROM challenges"))) == 2

    async def streak_of(player):
        return (await player.call("GET", "api/daily/xito"))["streak"]

    assert [await streak_of(each) for each in (an, binh, chi)] == [2, 1, 0]
    # A day that was missed ends a streak, and an attempt lapses after the next day.
    long_ago = (date.fromisoformat(first) - timedelta(days=1)).isoformat()
    for table in ("attempts", "challenges"):
        server.query(f"UPDATE {table} SET day = ? WHERE day = ?", long_ago, first)
    assert [await streak_of(each) for each in (an, binh)] == [1, 0]
    assert await refusal(binh, "POST", f"xito/{long_ago}", {}) == "too_late"


async def test_a_day_that_a_wrong_clock_drew_does_not_hold_the_challenge(server, visit):
    an = await visit(server, "An")
    day = await today_of(an)
    await ask(an, "xito", day)
    for table in ("attempts", "challenges"):
        server.query(f"UPDATE {table} SET day = '2099-01-01'")
    server.query("UPDATE challenges SET ends_at = 4071000000")
    assert await today_of(an) == day


async def test_an_attempt_is_audited_and_keeps_its_guest(server, visit):
    an, idle = await visit(server, "An"), await visit(server, "Bình")
    day = await today_of(an)
    await play_deal(an, "xito", day)
    server.kill()
    database = Database(server.data / SQLITE_FILE)
    assert database.read_now(lambda db: find_abandoned(db, FEATURES, days=-1)) == [idle.id]
    database.close()
    for change, complaint in [
        ("nets = '[7]'", "it scores [7]"),
        ("moves = '[[\"0 chặt\"]]'", "it cannot be replayed"),
    ]:
        server.query(f"UPDATE attempts SET {change} WHERE player = ?", an.id)
        done = command("audit", "--data", server.data)
        assert done.exit_code == 1
        assert f"player {an.id}: the xito challenge of {day}: {complaint}" in done.output


async def test_there_is_none_for_an_unknown_game_or_for_programs(server, visit):
    an = await visit(server, "An")
    assert await refusal(an, "GET", "chess") == "not_found"
    token = (await an.call("POST", "api/me/bots", {"name": "Máy"}))["token"]
    program = await visit(server)
    program.http.headers["Authorization"] = f"Bearer {token}"
    assert await refusal(program, "POST", f"xito/{await today_of(an)}", {}) == "forbidden"
