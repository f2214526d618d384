"""A guest moves to another browser."""

import asyncio

from tests.support.client import next_deal
from tests.support.owner import ask, become_owner, refusal_of


async def use(browser, code):
    return await browser.request("POST", "api/move-codes/use", {"code": code})


async def test_a_guest_moves_in_the_middle_of_a_game_with_seat_and_cards(
    either_server, pair, visit
):
    an, binh = await pair(either_server)
    await next_deal(an, binh)
    code = (await an.player.call("POST", "api/me/move-code"))["code"]
    safari = await visit(either_server)
    typed = f" {code[:5].lower()}-{code[5:]} "
    for _ in range(2):
        mover = await safari.call("POST", "api/move-codes/check", {"code": typed})
    assert (mover["name"], mover["chips"]) == ("An", 10_000)
    assert await safari.me() is None

    assert (await use(safari, typed))[1] == await an.player.me() == await safari.me()
    safari.id = an.player.id
    assert (await safari.watch(an.code)).view["hand"] == an.view["hand"]
    assert code not in str(either_server.query("SELECT * FROM one_time_codes"))


async def test_a_code_works_once_and_ends_with_its_time_or_a_newer_one(either_server, visit):
    an, others = await visit(either_server, "An"), [await visit(either_server) for _ in range(4)]

    async def new_code():
        return (await an.call("POST", "api/me/move-code"))["code"]

    old, code = await new_code(), await new_code()
    assert (await use(others[0], old))[0] == 404
    answers = await asyncio.gather(*(use(each, code) for each in others))
    assert sorted(status for status, _ in answers) == [200, 404, 404, 404]

    code = await new_code()
    either_server.query("UPDATE one_time_codes SET expires_at = expires_at - 2 * 86400")
    assert (await use(others[0], code))[0] == 404


async def test_a_ban_a_new_password_and_deletion_each_end_a_code(server, visit):
    login = {"username": "an", "password": "first password"}
    an, thief = await visit(server, "An"), await visit(server)
    await an.call("POST", "api/me/account", login)

    async def ban():
        server.admin("ban", "An")
        server.admin("unban", "An")

    for end in (
        ban,
        lambda: an.call("PUT", "api/me/password", {"old": login["password"], "new": "second one"}),
        lambda: an.call("DELETE", "api/me", {"password": "second one"}),
    ):
        code = (await an.call("POST", "api/me/move-code"))["code"]
        await end()
        assert (await use(thief, code))[0] == 404


async def test_the_owner_brings_a_guest_back_into_an_invite_only_room(server, visit):
    owner, lan = await become_owner(server, visit), await visit(server, "Lan")
    bot = await lan.call("POST", "api/me/bots", {"name": "Máy"})
    await ask(owner, "invite-only", is_on=True)
    code = (await ask(owner, "move-code", target="lan"))["code"]
    assert (await use(await visit(server), code))[1]["id"] == lan.id
    assert await refusal_of(owner, "move-code", target=f"id:{bot['id']}") == "bad_request"


async def test_guessing_is_limited(start_server, visit):
    guesser = await visit(start_server(rates={"sign_ins": 2}))
    assert [(await use(guesser, "AAAAAAAAAA"))[0] for _ in range(3)] == [404, 404, 429]
