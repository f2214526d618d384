"""A change that is sent again with its `Idempotency-Key` happens once, and has one answer."""

import asyncio
import json
import sqlite3
from contextlib import closing
from typing import NamedTuple
from uuid import uuid4

import aiohttp
import pytest

from chieubai.api.receipts import KEPT_FOR_A_SENDER, KEPT_SECONDS
from chieubai.api.repeats import MAX_KEPT_BYTES
from tests.support.backups import download
from tests.support.owner import ask, become_owner, eventually
from tests.support.services import Redis

EVENT = {"name": "Tết", "game": "samloc", "rounds": 2, "games_per_round": 2}
LOGIN = {"username": "an", "password": "mat-khau-cu"}


class Reply(NamedTuple):
    status: int
    body: dict
    cookie: str | None
    """As a browser would send it back."""


def cookie_of(player):
    return "; ".join(f"{each.key}={each.value}" for each in player.http.cookie_jar)


async def send(server, cookie, key, route, body=None, *, is_replay=None):
    """It keeps no cookie, as if the answer were lost."""
    method, path = route.split()
    headers = {"Idempotency-Key": str(key), "Cookie": cookie}
    async with aiohttp.request(method, f"{server.url}api/{path}", json=body, headers=headers) as it:
        assert is_replay in (None, "Idempotent-Replayed" in it.headers)
        new_cookie = it.headers.get("Set-Cookie", "").partition(";")[0] or None
        return Reply(it.status, await it.json(), new_cookie)


def count(server, rows):
    return server.query(f"SELECT count(*) FROM {rows}")[0][0]


def everything_stored(server):
    tables = server.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: server.query(f"SELECT * FROM {name}") for (name,) in tables}


async def test_a_repeat_changes_nothing_and_gets_the_first_answer(server, visit):
    owner, an = await become_owner(server, visit), await visit(server, "An")
    server.set_wallet(an.id, 0)
    code = (await ask(owner, "move-code", target=f"id:{(await visit(server, 'Chi')).id}"))["code"]
    owners, ans = cookie_of(owner), cookie_of(an)
    for cookie, route, body in [
        ("", "POST guests", {"name": "Bình"}),
        ("", "POST move-codes/use", {"code": code}),
        ("", "POST sheets", {"names": ["An", "Bình"]}),
        (ans, "POST me/top-up", None),
        (ans, "POST me/account", LOGIN),
        (ans, "POST me/bots", {"name": "Máy"}),
        (ans, "POST events", EVENT),
        (ans, "POST clubs", {"name": "Hội", "time_zone": "Asia/Ho_Chi_Minh"}),
        (owners, "POST tables", {"game": "samloc"}),
        (owners, "POST admin/invite", {"uses": 1, "days": 1}),
        (owners, "POST admin/backups", None),
        ("", "POST session", LOGIN),
        (ans, "PUT me/password", {"old": LOGIN["password"], "new": "mat-khau-moi"}),
        (owners, "POST admin/reset-password", {"target": "an"}),
        (cookie_of(await visit(server, "Dũng")), "DELETE me", {"password": ""}),
    ]:
        first = await send(server, cookie, key := uuid4(), route, body, is_replay=False)
        assert first.status < 300, (route, first)
        stored = everything_stored(server)
        assert await send(server, cookie, key, route, body, is_replay=True) == first, route
        assert everything_stored(server) == stored, route


async def test_a_new_key_or_none_is_a_new_change(server, visit):
    an = await visit(server, "An")
    for _ in range(2):
        await send(server, cookie_of(an), uuid4(), "POST events", EVENT)
        await an.call("POST", "api/events", EVENT)
    assert (count(server, "events"), count(server, "receipts")) == (4, 2)


async def test_a_request_that_changes_nothing_keeps_nothing(server, visit):
    an, key = await visit(server, "An"), uuid4()
    assert (await send(server, "", key, "POST qr", {"text": "a"})).status == 200
    assert (await send(server, "", key, "POST events", EVENT)).status == 401
    assert (await send(server, cookie_of(an), key, "POST me/top-up")).body["code"] == "not_broke"
    owner = await become_owner(server, visit)
    # This one is refused after its first transaction.
    refused = await send(server, cookie_of(owner), key, "POST admin/close", {"target": "NONE"})
    assert refused.body["code"] == "no_such_table"
    assert count(server, "receipts") == 0
    server.set_wallet(an.id, 0)
    assert (await send(server, cookie_of(an), key, "POST me/top-up")).body["chips"] == 10_000


async def test_repeats_at_once_on_two_nodes_make_one_change(start_server, postgres, visit):
    redis = Redis()
    try:
        shared = {"database": postgres.new_database(), "redis": redis.url}
        nodes = start_server(**shared), start_server(**shared)
        an = await visit(nodes[0], "An")
        code = (await an.call("POST", "api/me/move-code"))["code"]
        for cookie, route, body, rows in [
            (cookie_of(an), "POST events", EVENT, "events"),
            (cookie_of(an), "POST tables", {"game": "samloc"}, "tables"),
            ("", "POST move-codes/use", {"code": code}, "sessions"),
            ("", "POST guests", {"name": "Bình"}, "players"),
        ]:
            before, key = count(nodes[0], rows), uuid4()
            first, *others = await asyncio.gather(
                *(send(node, cookie, key, route, body) for node in nodes * 3)
            )
            assert first.status < 300 and others == [first] * 5, route
            assert count(nodes[0], rows) == before + 1, route
    finally:
        redis.crash()


async def test_a_repeat_outlasts_a_crash(server, visit):
    cookie, answered, cut_short = cookie_of(await visit(server, "An")), uuid4(), uuid4()
    await send(server, cookie, cut_short, "POST events", EVENT)
    # As the database is between a change and the storing of its answer.
    server.query("UPDATE receipts SET answer = NULL")
    first = await send(server, cookie, answered, "POST events", EVENT)
    server.kill()
    server.start()
    assert await send(server, cookie, answered, "POST events", EVENT) == first
    again = await send(server, cookie, cut_short, "POST events", EVENT)
    assert (again.status, again.body["code"]) == (409, "sent_before")
    assert count(server, "events") == 2


async def test_a_change_is_not_stored_without_its_receipt(server, visit):
    cookie, key = cookie_of(await visit(server, "An")), uuid4()
    server.query("CREATE TRIGGER full BEFORE INSERT ON receipts BEGIN SELECT abs(-1 << 63); END")
    assert (await send(server, cookie, key, "POST events", EVENT)).status == 503
    server.query("DROP TRIGGER full")
    assert (await send(server, cookie, key, "POST events", EVENT)).status == 201
    assert count(server, "events") == 1


async def test_an_answer_goes_only_to_its_caller_and_its_request(server, visit):
    an, binh = await visit(server, "An"), await visit(server, "Bình")
    await an.call("POST", "api/me/account", LOGIN)
    bot, sign_in = uuid4(), uuid4()
    await send(server, cookie_of(an), bot, "POST me/bots", {"name": "Máy"})
    await send(server, "", sign_in, "POST session", LOGIN)
    for request in [
        (cookie_of(binh), bot, "POST me/bots", {"name": "Máy"}),
        ("", bot, "POST me/bots", {"name": "Máy"}),
        (cookie_of(an), bot, "POST me/bots", {"name": "Máy hai"}),
        (cookie_of(an), bot, "PATCH me", {"name": "Máy"}),
        ("", sign_in, "POST session", {"username": "binh", "password": "khac-han"}),
    ]:
        status, body, cookie = await send(server, *request)
        assert (status, body["code"], cookie) == (409, "sent_before", None)
    assert count(server, "players") == 3


async def test_a_guest_is_made_once_whatever_arrives_and_whatever_is_edited(start_server, visit):
    server, key = start_server(invite_only=True), uuid4()
    link = (await ask(await become_owner(server, visit), "invite", uses=1, days=1))["link"]
    choice = {"name": "An", "invitation": link.rsplit("/", 1)[1]}
    first = await send(server, "", key, "POST guests", choice)
    assert first.status == 201
    assert await send(server, first.cookie, key, "POST guests", choice) == first
    edited = await send(server, "", key, "POST guests", choice | {"name": "Ân"})
    assert (edited.body["code"], edited.cookie) == ("sent_before", first.cookie)
    assert count(server, "players") == 2


async def test_no_secret_is_stored_in_the_clear_or_reaches_a_backup(server, visit, tmp_path):
    owner, keys = await become_owner(server, visit), [uuid4(), uuid4()]
    guest = await send(server, "", keys[0], "POST guests", {"name": "An"})
    bot = await send(server, guest.cookie, keys[1], "POST me/bots", {"name": "Máy"})
    stored = b"".join(file.read_bytes() for file in server.data.glob("chieubai.sqlite3*"))
    assert "Máy".encode() in stored
    for secret in (*keys, guest.cookie.partition("=")[2], bot.body["token"]):
        assert str(secret).encode() not in stored
    (copy := tmp_path / "copy").write_bytes(await download(owner))
    with closing(sqlite3.connect(copy)) as backup:
        assert backup.execute("SELECT * FROM receipts").fetchall() == []
    assert count(server, "receipts") == 2


async def test_what_is_kept_has_limits(server, visit):
    an, binh = cookie_of(await visit(server, "An")), cookie_of(await visit(server, "Bình"))
    await send(server, binh, binhs := uuid4(), "POST events", EVENT)
    for _ in range(KEPT_FOR_A_SENDER + 2):
        await send(server, an, uuid4(), "PATCH me", {"name": "An"})
    assert count(server, "receipts") == KEPT_FOR_A_SENDER + 1
    assert (await send(server, binh, binhs, "POST events", EVENT, is_replay=True)).status == 201

    server.query("UPDATE receipts SET at = at - ?", KEPT_SECONDS)
    assert (await send(server, binh, binhs, "POST events", EVENT)).body["code"] == "sent_before"
    await send(server, binh, uuid4(), "POST events", EVENT)
    server.kill()
    server.start(upkeep_seconds=0.01)

    async def is_cleared():
        return count(server, "receipts") == 1

    await eventually(is_cleared)


async def test_a_large_answer_is_not_kept_and_its_change_is_not_repeated(server, visit):
    owner, key = await visit(server, "An"), uuid4()
    club = await owner.call("POST", "api/clubs", {"name": "Hội", "time_zone": "UTC"})
    server.query("UPDATE players SET name = ?", "a" * MAX_KEPT_BYTES)
    route = f"POST clubs/{club['id']}/invitation"
    first = await send(server, cookie_of(owner), key, route)
    assert len(json.dumps(first.body)) > MAX_KEPT_BYTES
    assert (await send(server, cookie_of(owner), key, route)).body["code"] == "sent_before"
    assert await owner.call("GET", f"api/clubs/{club['id']}") == first.body
    assert server.query("SELECT answer FROM receipts") == [(b"",)]


@pytest.mark.parametrize("key", ["", "1", "a" * 129, "é" * 40])
async def test_a_key_that_could_be_guessed_is_refused(server, key):
    status, body, _ = await send(server, "", key, "POST guests", {"name": "An"})
    assert status == 400 and "Idempotency-Key must have 32 to 128" in body["message"]
    assert count(server, "players") == 0


async def test_a_late_repeat_does_not_undo_a_later_change_to_an_event(server, visit):
    an, key = await visit(server, "An"), uuid4()
    path = f"events/{(await an.call('POST', 'api/events', EVENT))['id']}"
    await send(server, cookie_of(an), key, f"POST {path}/entries", {}, is_replay=False)
    await an.call("DELETE", f"api/{path}/entries")
    await send(server, cookie_of(an), key, f"POST {path}/entries", {}, is_replay=True)
    assert count(server, "entries") == 0
