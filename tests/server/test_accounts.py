import asyncio
import json
import unicodedata

from msgspec.structs import asdict

from chieubai import read_records, replay
from chieubai.config import Rates
from chieubai.store.schema import metadata
from tests.support.client import next_deal, play_game

LOGIN = {"username": "Thuý Hoà", "password": "mật khẩu dài"}


def decomposed(text):
    return unicodedata.normalize("NFD", text)


async def test_a_guest_adds_a_login_and_keeps_everything_on_another_device(
    either_server, visit, pair
):
    an, binh = await pair(either_server, "xito")
    await play_game(an, binh)
    me = await an.player.call("POST", "api/me/account", LOGIN)
    assert me["username"] == "Thuý Hoà"

    phone = await visit(either_server)
    typed = {"username": decomposed(" THÚY hòa"), "password": decomposed(LOGIN["password"])}
    assert await phone.call("POST", "api/session", typed) == me
    assert len((await phone.call("GET", "api/me/games"))["games"]) == 1
    assert "mật" not in str(either_server.query("SELECT * FROM players"))

    await phone.call("DELETE", "api/session")
    assert await phone.me() is None
    assert await an.player.me() == me


async def test_logins_that_cannot_be_had_say_why(either_server, visit):
    an, binh = await visit(either_server, "An"), await visit(either_server, "Bình")
    await an.call("POST", "api/me/account", LOGIN)
    for player, path, change, code in [
        (binh, "api/me/account", {"username": "thúy hòa"}, "username_taken"),
        (binh, "api/me/account", {"username": "Thuý H\u043eà"}, "username_taken"),
        (binh, "api/me/account", {"username": "._."}, "bad_username"),
        (binh, "api/me/account", {"username": "<b>"}, "bad_username"),
        (binh, "api/me/account", {"username": "Thuy Hoa", "password": "short"}, "bad_password"),
        (an, "api/me/account", {"username": "another"}, "has_account"),
        (binh, "api/session", {"password": "not the password"}, "wrong_password"),
        (binh, "api/session", {"username": "nobody"}, "wrong_password"),
    ]:
        assert (await player.request("POST", path, {**LOGIN, **change}))[1]["code"] == code
    await binh.call("POST", "api/me/account", {**LOGIN, "username": "Thuy Hoa"})


async def test_a_new_password_signs_the_other_devices_out(server, visit):
    an, phone = await visit(server, "An"), await visit(server)
    await an.call("POST", "api/me/account", LOGIN)
    await phone.call("POST", "api/session", LOGIN)
    tab = await phone.open_table()
    change = {"old": "wrong", "new": "a better password"}
    assert (await an.request("PUT", "api/me/password", change))[1]["code"] == "wrong_password"
    await an.call("PUT", "api/me/password", {**change, "old": LOGIN["password"]})
    await tab.reader
    assert (await phone.me(), (await an.me())["name"]) == (None, "An")
    assert (await phone.request("POST", "api/session", LOGIN))[0] == 401
    await phone.call("POST", "api/session", {**LOGIN, "password": change["new"]})


async def test_one_persons_guesses_do_not_lock_out_the_family(start_server, visit):
    server = start_server(rates={"guesses": 2, "sign_ins": 6})
    an, binh, guesser = [await visit(server, name) for name in ("An", "Bình", "Chi")]
    await an.call("POST", "api/me/account", LOGIN)
    await binh.call("POST", "api/me/account", {**LOGIN, "username": "binh"})
    wrong = {**LOGIN, "password": "guess guess"}
    statuses = [(await guesser.request("POST", "api/session", wrong))[0] for _ in range(9)]
    assert statuses == [401] * 2 + [429] * 7
    await guesser.call("POST", "api/session", {**LOGIN, "username": "binh"})
    elsewhere = {"X-Forwarded-For": "192.0.2.9"}
    assert (await an.request("POST", "api/session", LOGIN, headers=elsewhere))[0] == 200


async def test_an_export_holds_the_statement_and_records_that_replay(either_server, pair):
    an, binh = await pair(either_server, "xito")
    nets = [(await play_game(an, binh, seed=seed))["net"] for seed in range(3)]
    exported = await an.player.call("GET", "api/me/export")
    assert exported["player"] == await an.player.me()
    assert len(exported["statement"]) == 5
    records = read_records(json.dumps(exported["games"]))
    assert [list(replay(record).result.net) for record in records] == nets[::-1]


async def test_a_paused_game_against_bots_does_not_hold_up_a_deletion(either_server, visit):
    player = await visit(either_server, "An")
    tab = await player.open_table("samloc", seats=2, bots=1)
    await tab.until(lambda: tab.view and tab.view["moves"])
    await tab.close()
    await player.call("DELETE", "api/me", {})
    assert await player.me() is None
    assert (await player.request("GET", f"api/tables/{tab.code}"))[0] == 404


async def test_a_deleted_account_leaves_its_games_and_ledger_anonymous(either_server, visit):
    host = await (await visit(either_server, "Bình")).open_table("xito", seats=2)
    player = await visit(either_server, "Zorro")
    await player.call("POST", "api/me/account", {**LOGIN, "username": "zorro"})
    await player.call("PATCH", "api/me", {"name": "Zorro", "avatar": "rooster"})
    tab = await player.join(host.code)
    await tab.do("say", key="a", text="hello")
    await host.do("report", line=f"{player.id}-a")
    await next_deal(host, tab)
    proof = {"password": LOGIN["password"]}
    assert (await player.request("DELETE", "api/me", proof))[1]["code"] == "in_game"
    await host.until(lambda: host.view["to_act"])
    await (host if host.view["moves"] else tab).move("fold")
    _, refusal = await player.request("DELETE", "api/me", {})
    assert refusal == {"code": "wrong_password", "message": "the password is wrong"}
    await player.call("DELETE", "api/me", proof)

    assert await player.me() is None
    assert (await player.request("GET", f"api/players/{player.id}"))[0] == 404
    (game,) = (await host.player.call("GET", "api/me/games"))["games"]
    assert [dealt["name"] for dealt in game["players"]] == ["Bình", ""]
    assert len(either_server.query("SELECT * FROM ledger WHERE player = ?", player.id)) == 6
    everything = str([either_server.query(f"SELECT * FROM {name}") for name in metadata.tables])
    late = await host.player.watch(host.code)
    await late.sync()
    everything = (everything + str(late.messages)).lower()
    assert "zorro" not in everything and "rooster" not in everything


async def test_an_account_and_its_bots_are_deleted_together_or_not_at_all(either_server, visit):
    owner, bots = await visit(either_server, "An"), []
    for name in ("First", "Second"):
        made, bot = (
            await owner.call("POST", "api/me/bots", {"name": name}),
            await visit(either_server),
        )
        bot.id, bot.http.headers["Authorization"] = made["id"], f"Bearer {made['token']}"
        bots.append(bot)
    await owner.open_table()
    await bots[0].open_table()
    host = await (await visit(either_server, "Bình")).open_table("xito", seats=2)
    playing = await bots[1].join(host.code)
    await next_deal(host, playing)
    before = [await each.me() for each in (owner, *bots)]

    _, refusal = await owner.request("DELETE", "api/me", {})
    assert refusal["code"] == "in_game" and "Second" in refusal["message"]
    assert [await each.me() for each in (owner, *bots)] == before

    await (host if host.view["moves"] else playing).move("fold")
    await owner.call("DELETE", "api/me", {})
    assert [await each.me() for each in (owner, *bots)] == [None] * 3


async def test_an_avatar_shows_wherever_its_player_does(server, pair):
    an, binh = await pair(server, "xito")
    await play_game(an, binh)
    player = an.player
    await player.call("PATCH", "api/me", {"name": "An", "avatar": "cat"})
    assert (await player.call("PATCH", "api/me", {"name": "Anh"}))["avatar"] == "cat"
    assert (await player.request("PATCH", "api/me", {"name": "A", "avatar": "../x"}))[0] == 400

    (game,) = (await player.call("GET", "api/me/games"))["games"]
    replayed = await player.call("GET", f"api/games/{game['id']}")
    for people in (game["players"], replayed["players"]):
        assert {each["name"]: each["avatar"] for each in people} == {"Anh": "cat", "Bình": None}
    exported = await player.call("GET", "api/me/export")
    assert exported["player"]["avatar"] == exported["profile"]["avatar"] == "cat"


async def test_a_new_name_must_be_legible_and_an_old_one_may_stay(server, visit):
    player = await visit(server)
    for name in ("\U0001d159", "..."):
        assert (await player.request("POST", "api/guests", {"name": name}))[1]["code"] == "bad_name"
    made = await player.call("POST", "api/guests", {"name": "🐯", "avatar": "tiger"})
    assert (made["name"], made["avatar"]) == ("🐯", "tiger")
    server.query("UPDATE players SET name = '...'")
    assert (await player.call("PATCH", "api/me", {"name": "...", "avatar": "dog"}))["name"] == "..."


async def test_an_office_behind_one_address_gets_in_under_the_default_rates(start_server, visit):
    server = start_server(rates=asdict(Rates()))
    people = await asyncio.gather(*(visit(server, f"Người {n}") for n in range(60)))
    hosts = await asyncio.gather(*(each.open_table() for each in people[:15]))
    tabs = await asyncio.gather(*(p.join(hosts[n % 15].code) for n, p in enumerate(people[15:])))
    assert all(tab.seat for tab in hosts + tabs)
    wanted = {"names": ["Ông", "Bà"], "stake": 1}
    await asyncio.gather(*(each.call("POST", "api/sheets", wanted) for each in people[:15]))
    # A password that is too short is counted as an attempt, and costs no hashing.
    short = {"username": "name", "password": "short"}
    tries = await asyncio.gather(*(p.request("POST", "api/me/account", short) for p in people * 2))
    assert {answer["code"] for _, answer in tries} == {"bad_password"}


async def test_a_refusal_tells_its_wait_in_the_header_and_the_message(start_server, visit):
    server = start_server(rates={"guests": 1})
    await visit(server, "An")
    late = await visit(server)
    async with late.http.post(f"{server.url}api/guests", json={"name": "Bình"}) as reply:
        seconds = int(reply.headers["Retry-After"])
        assert reply.status == 429 and 1 <= seconds <= 60
        assert (await reply.json())["message"].endswith(f"try again in {seconds} s")
