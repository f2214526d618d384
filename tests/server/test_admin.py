from tests.server.test_command import refusal
from tests.support.backups import download
from tests.support.client import next_deal
from tests.support.owner import become_owner

LOGIN = {"username": "đức", "password": "first password"}


async def test_players_are_found_however_their_names_are_typed(server, visit):
    await visit(server, "[bold]Hòa[/]")
    await visit(server, "Bình")
    listed = server.admin("players", "HOÀ").stdout
    assert "[bold]Hòa[/]" in listed and "Bình" not in listed
    assert "Bình" in server.admin("players", "binh").stdout


async def test_the_list_of_players_counts_their_chips_at_tables(either_server, visit):
    an = await visit(either_server, "An")
    for chips in (5_000, 4_000):
        await an.open_table(chips=chips)
    assert either_server.admin("players").stdout.split("An")[1].split()[:2] == ["1,000", "9,000"]


async def test_a_command_acts_on_the_player_who_was_named_or_on_nobody(server, visit):
    for name, username in [("An", "02"), ("Bình", None), ("Chi", "0912345678"), ("Minh", None)]:
        player = await visit(server, name)
        if username:
            await player.call("POST", "api/me/account", {**LOGIN, "username": username})
    for number in range(5, 12):
        player = await visit(server, "Minh" if number == 5 else f"P{number}")
    await player.call("POST", "api/me/account", {**LOGIN, "username": "10"})

    for who, choices in [("10", ("(id 10)", "(id 11, username 10)")), ("minh", ("id 4", "id 5"))]:
        refused = server.admin("ban", who)
        assert refused.exit_code == 1 and all(each in refused.stderr for each in choices)
    assert server.admin("ban", "02").stdout == "An (id 1, username 02) is banned.\n"
    assert server.query("SELECT id FROM players WHERE standing = 'banned'") == [(1,)]
    assert "of Chi (id 3," in server.admin("reset-password", "0912345678").stdout
    for who, found in [("binh", "Bình"), ("2", "Bình"), ("id:10", "P10"), ("user:10", "P11")]:
        assert server.admin("unban", who).stdout.startswith(f"{found} (id")


async def test_a_banned_player_is_shut_out_and_keeps_their_chips(either_server, pair):
    an, binh = await pair(either_server)
    await binh.player.call("POST", "api/me/account", LOGIN)
    assert either_server.admin("ban", "Đức").exit_code == 0
    await binh.reader
    await an.until(lambda: len(an.table["seats"]) == 1)
    assert (await binh.player.watch(an.code)).messages == [{"type": "closed", "code": "banned"}]
    for path, body in [("api/guests", {"name": "New"}), ("api/session", LOGIN)]:
        assert (await binh.player.request("POST", path, body))[1]["code"] == "banned"
    either_server.admin("unban", binh.player.id)
    assert (await binh.player.me())["chips"] == 10_000


async def test_a_reset_password_replaces_the_old_one(server, visit):
    player = await visit(server, "Đức")
    assert "is a guest" in server.admin("reset-password", player.id).stderr
    await player.call("POST", "api/me/account", LOGIN)
    password = server.admin("reset-password", "Ðức").stdout.split()[-1]
    assert await player.me() is None
    assert (await player.request("POST", "api/session", LOGIN))[0] == 401
    await player.call("POST", "api/session", {**LOGIN, "password": password})


async def test_reported_chat_is_shown_with_the_lines_before_it(either_server, pair):
    an, binh = await pair(either_server)
    await an.do("say", key="a", phrase="hello")
    await binh.do("say", key="b", text="rude \x1b[31m words")
    await an.do("say", key="c", text="afterwards")
    for _ in range(2):
        await an.do("report", line=f"{binh.player.id}-b")
    heading, *lines = either_server.admin("reports").stdout.splitlines()
    assert f"table {an.code}, reported by An" in heading
    assert lines == ["    An (id 1): [hello]", "  > Bình (id 2): rude [31m words"]


async def test_a_line_that_its_table_has_forgotten_is_reported_by_its_seal(server, pair, visit):
    an, binh = await pair(server)
    chi = await (await visit(server, "Chi")).watch(an.code)
    await binh.do("say", key="a", text="rude words")
    await chi.do("say", key="a", text="to be erased")
    await binh.do("say", key="b", phrase="angry", to=an.seat["position"])
    await an.sync()
    rude, erased, thrown = [it for it in an.messages if it["type"] == "chat"][-1]["lines"]
    server.kill()
    server.start()
    an, elsewhere = await an.player.watch(an.code), await an.player.open_table()
    for tab, line, quote in [
        (an, rude["id"], None),
        (an, rude["id"], rude | {"text": "ruder words"}),
        (an, rude["id"], rude | {"player": chi.player.id}),
        (an, rude["id"], rude | {"seal": "é"}),
        (an, erased["id"], rude),
        (an, thrown["id"], thrown | {"to": thrown["to"] | {"player": chi.player.id}}),
        (elsewhere, rude["id"], rude),
    ]:
        assert (await tab.ask("report", line=line, quote=quote))["code"] == "not_found"
    await chi.player.call("DELETE", "api/me", {"password": ""})
    for line in (rude, rude, erased):
        await an.do("report", line=line["id"], quote=line)
    assert server.admin("reports").stdout.splitlines()[1:] == ["  > Bình (id 2): rude words"]
    await an.do("report", line=thrown["id"], quote=thrown)
    assert "  > Bình (id 2): [angry] to An (id 1)" in server.admin("reports").stdout

    ((key,),) = server.query("SELECT value FROM room WHERE key = 'chat_key'")
    assert key.encode() not in await download(await become_owner(server, visit))


async def test_closing_a_table_voids_its_game_and_refunds_everybody(either_server, pair):
    an, binh = await pair(either_server, "xito", private=True)
    stack = an.seat["chips"]
    await next_deal(an, binh)
    await (an if an.view["moves"] else binh).move("bet 200")
    assert an.code in either_server.admin("tables").stdout
    assert either_server.admin("close", an.code.lower()).exit_code == 0
    await an.reader
    assert an.messages[-1]["type"] == "closed"
    assert [(await tab.player.me())["chips"] for tab in (an, binh)] == [10_000, 10_000]
    refund = await an.player.call("GET", f"api/me/refunds/{an.code.lower()}")
    assert refund == {"chips": stack, "is_closed_by_moderator": True}
    left = await an.player.open_table(chips=1_234)
    await left.do("leave")
    refunds = [await it.player.call("GET", f"api/me/refunds/{left.code}") for it in (an, binh)]
    assert refunds == [{"chips": chips, "is_closed_by_moderator": False} for chips in (1_234, 0)]
    assert either_server.admin("close", an.code).stderr == "chieubai: there is no such table\n"


async def test_an_invite_only_room_admits_only_the_invited(start_server, visit):
    server = start_server(invite_only=True)
    first, second = await visit(server), await visit(server)
    link = server.admin("invite", "--uses", 1).stdout.strip()
    assert link.startswith(f"{server.url}#/invite/")
    choice = {"name": "An", "invitation": link.rsplit("/", 1)[1]}
    check = "POST", "api/invitations/check", {"token": choice["invitation"]}
    assert await second.call(*check) == {"admits": True}
    await first.call("POST", "api/guests", choice)
    assert await second.call(*check) == {"admits": False}
    tab = await first.open_table()
    for method, path, body in [
        ("POST", "api/guests", choice),
        ("POST", "api/guests", {"name": "Bình"}),
        ("GET", "api/tables", None),
        ("GET", "api/leaderboards/xito", None),
    ]:
        assert (await second.request(method, path, body))[1]["code"] == "invitation_needed"
    assert (await second.watch(tab.code)).messages[0]["code"] == "invitation_needed"


async def test_an_expired_invitation_admits_only_to_an_open_room(start_server, visit):
    for is_closed in (True, False):
        server = start_server(invite_only=is_closed)
        token = server.admin("invite").stdout.strip().rsplit("/", 1)[1]
        server.query("UPDATE invitations SET expires_at = 1")
        answer = await (await visit(server)).call("POST", "api/invitations/check", {"token": token})
        assert answer == {"admits": not is_closed}


async def test_admin_needs_the_token_and_a_running_server(server, visit):
    player = await visit(server, "An")
    for headers in ({}, {"Authorization": "Bearer guess"}):
        assert (await player.request("POST", "api/admin/owner-link", headers=headers))[0] == 403
    assert (server.data / "server.json").stat().st_mode & 0o077 == 0
    assert "no player has" in server.admin("ban", "nobody").stderr
    server.kill()
    assert "does not answer" in server.admin("players").stderr
    assert "no server is running" in server.admin("players", "--data", server.data / "x").stderr


def test_bad_rates_and_proxies_get_one_line():
    assert "try requests, guests" in refusal("--rate", "caht=5")
    assert "1 or more" in refusal("--rate", "chat=0")
    assert "--proxy" in refusal("--proxy", "nginx")
