import unicodedata

import aiohttp
import pytest


async def test_a_guest_gets_chips_and_is_known_by_a_cookie(server, visit):
    player = await visit(server)
    assert await player.me() is None
    assert (await player.request("POST", "api/tables", {"game": "xito"}))[0] == 401
    await player.call("POST", "api/guests", {"name": unicodedata.normalize("NFD", "  Nguyễn  Vũ ")})
    me = await player.me()
    assert (me["name"], me["chips"], me["can_top_up"]) == ("Nguyễn Vũ", 10_000, False)
    (cookie,) = player.http.cookie_jar
    assert cookie["httponly"] and cookie["samesite"] == "Lax" and not cookie["secure"]
    assert cookie.value not in str(server.query("SELECT * FROM sessions"))

    again = await player.call("POST", "api/guests", {"name": "Vũ"})
    assert (again["id"], again["name"]) == (me["id"], "Vũ")


async def test_only_a_broke_player_tops_up_and_chips_at_tables_count(either_server, visit):
    player = await visit(either_server, "An")
    tab = await player.open_table(chips=1000)
    either_server.set_wallet(player.id, 0)
    assert (await player.request("POST", "api/me/top-up"))[1]["code"] == "not_broke"
    await tab.do("leave")
    either_server.set_wallet(player.id, 999)
    assert (await player.call("POST", "api/me/top-up"))["chips"] == 10_000


async def test_the_lobby_lists_public_tables_only(server, visit):
    player = await visit(server, "An")
    public = await player.open_table("xito", seats=5, stake=5, preset="popular", bots=2)
    await player.open_table(private=True)
    (listed,) = (await player.call("GET", "api/tables"))["tables"]
    assert (listed["id"], listed["people"], listed["bots"]) == (public.code, ["An"], 2)
    assert listed["settings"]["rules"] == {"min_bet": 5, "checking": True, "choose_upcard": True}
    assert len((await player.me())["tables"]) == 2


async def test_somebodys_own_bot_is_marked_in_the_lobby_and_on_its_profile(server, visit):
    owner, program = await visit(server, "An"), await visit(server)
    bot = await owner.call("POST", "api/me/bots", {"name": "An"})
    program.http.headers["Authorization"] = f"Bearer {bot['token']}"
    await program.join((await owner.open_table()).code)
    (listed,) = (await owner.call("GET", "api/tables"))["tables"]
    assert (listed["people"], listed["programs"], listed["bots"]) == (["An", "An 2"], [1], 0)
    for player, is_program in ((owner.id, False), (bot["id"], True)):
        assert (await owner.call("GET", f"api/players/{player}"))["is_program"] is is_program


async def test_bad_requests_name_their_cause_and_change_nothing(server, visit):
    player = await visit(server, "An")
    for body, code, cause in [
        ({"game": "tienlen"}, "bad_settings", "unknown game"),
        ({"game": "samloc", "seats": 6}, "bad_settings", "2 to 5"),
        ({"game": "samloc", "stake": 0}, "bad_settings", "stake"),
        ({"game": "samloc", "stake": "10"}, "bad_request", "stake"),
        ({"game": "samloc", "preset": "wild"}, "bad_settings", "popular"),
        ({"game": "samloc", "rules": {"chopp": 5}}, "bad_settings", "'chop'"),
        ({"game": "samloc", "seats": 4, "bots": 4}, "bad_settings", "3 bots"),
        ({"game": "samloc", "bots": 4}, "bad_settings", "3 bots"),
        ({"game": "samloc", "turn_seconds": 1}, "bad_settings", "turn time"),
        ({"game": "samloc", "chips": 0}, "bad_buy_in", "600 to 5,000"),
        ({"game": "samloc", "stake": 1000}, "not_enough_chips", "10,000"),
        ({"game": "samloc", "steak": 1}, "bad_request", "steak"),
        ({"game": "x" * 20_000}, "too_large", "bytes"),
    ]:
        status, problem = await player.request("POST", "api/tables", body)
        assert 400 <= status < 500
        assert problem["code"] == code and cause in problem["message"], problem
    for name in ["", "   ", "x" * 21, "\u200b\u202e", "\u3164"]:
        assert (await player.request("PATCH", "api/me", {"name": name}))[1]["code"] == "bad_name"
    for data in [b"", b"\xff", b"[" * 9000, b'{"name": "\\ud800"}']:
        assert (await player.request("PATCH", "api/me", data=data))[0] == 400
    assert (await player.request("GET", "api/nothing"))[1]["code"] == "not_found"
    me = await player.me()
    assert (me["name"], me["chips"], me["tables"]) == ("An", 10_000, [])


async def test_one_player_sits_at_a_limited_number_of_tables(server, visit):
    player = await visit(server, "An")
    for _ in range(8):
        await player.open_table(stake=1)
    _, problem = await player.request("POST", "api/tables", {"game": "xito", "stake": 1})
    assert problem["code"] == "too_many_tables"
    assert len(server.query("SELECT * FROM tables")) == 8


async def test_other_sites_cannot_write_or_open_sockets(server, visit):
    player = await visit(server, "An")
    tab = await player.open_table()
    foreign, own = {"Origin": "http://other.test"}, {"Origin": server.url.rstrip("/")}
    assert (await player.request("PATCH", "api/me", {"name": "B"}, headers=foreign))[0] == 403
    assert (await player.request("PATCH", "api/me", {"name": "B"}, headers=own))[0] == 200
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await player.watch(tab.code, headers=foreign)


async def test_cookies_are_secure_behind_tls(open_server, visit):
    player = await visit(open_server)
    headers = {"X-Forwarded-Proto": "https"}
    await player.request("POST", "api/guests", {"name": "An"}, headers=headers)
    (cookie,) = player.http.cookie_jar
    assert cookie["secure"]


async def test_rates_are_counted_by_forwarded_address_and_by_socket(start_server, visit):
    server = start_server(invite_only=False, rates={"guests": 2, "moves": 5})

    async def arrive(forwarded_for):
        player, headers = await visit(server), {"X-Forwarded-For": forwarded_for}
        return (await player.request("POST", "api/guests", {"name": "A"}, headers=headers))[0]

    assert [await arrive(f"10.0.0.{n}, 192.0.2.1") for n in range(3)] == [201, 201, 429]
    assert await arrive("192.0.2.2") == 201
    seated = await (await visit(server, "An")).open_table()
    # A spectator sends no seeds, which would count too.
    tab = await (await visit(server, "Bình")).watch(seated.code)
    codes = [(await tab.ask("leave")).get("code") for _ in range(6)]
    assert codes == [None] * 5 + ["too_fast"]


async def test_bad_socket_messages_are_refused_and_a_flood_is_cut_off(server, visit):
    player = await visit(server, "An")
    tab = await player.open_table()
    for text in ["", "[]", '{"type": "cheat", "id": 1}', '{"type": "sit", "id": 1, "chips": -5}']:
        await tab.socket.send_str(text)
    await tab.do("back")
    assert [message["code"] for message in tab.messages if "code" in message] == ["bad_request"] * 4
    for _ in range(20):
        await tab.socket.send_str("?")
    await tab.reader
    assert tab.socket.close_code == aiohttp.WSCloseCode.POLICY_VIOLATION

    tab = await player.watch(tab.code.lower())
    await tab.socket.send_str("[" * 5000)
    await tab.reader
    assert tab.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert (await player.watch("NOSUCH")).messages == [{"type": "closed", "code": "no_such_table"}]


async def test_the_form_for_house_rules_is_described_at_a_stake(server, visit):
    described = await (await visit(server)).call("GET", "api/rules/xito?stake=50")
    rules = {rule["key"]: rule for rule in described["rules"]}
    assert (rules["limit"]["standard"], rules["max_raises"]["may_be_null"]) == (1000, True)
    assert (rules["ties"]["choices"], rules["checking"]["kind"]) == (["ranks", "suit"], "switch")
    assert described["presets"]["popular"]["min_bet"] == 50


async def test_chat_is_limited_by_player_across_tabs(start_server, visit):
    player = await visit(start_server(rates={"chat": 2}), "An")
    first = await player.open_table()
    tabs = [first, await player.watch(first.code), first]
    answers = [await tab.ask("say", key=str(n), text="hi") for n, tab in enumerate(tabs)]
    assert [answer.get("code") for answer in answers] == [None, None, "too_fast"]
