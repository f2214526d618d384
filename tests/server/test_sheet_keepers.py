"""A score sheet belongs to the players who keep it, on whatever browser they use."""

from chieubai.features.accounts.abandoned import find_abandoned
from chieubai.features.registry import FEATURES
from chieubai.features.sheets.keepers import MAX_REMEMBERED
from chieubai.store.database import SQLITE_FILE, Database
from tests.server.test_sheets import start, win
from tests.support.owner import ask, become_owner, refusal_of


async def recall(browser, *tokens, wanted=()):
    """Each sheet's token, by its id."""
    kept = await browser.call("POST", "api/keeper/sheets", {"tokens": tokens, "wanted": wanted})
    return {sheet["id"]: sheet["token"] for sheet in kept["sheets"]}


async def move(player, browser):
    code = (await player.call("POST", "api/me/move-code"))["code"]
    await browser.call("POST", "api/move-codes/use", {"code": code})
    return browser


async def test_sheets_follow_a_move_code_and_leave_with_their_player(either_server, visit):
    an = await visit(either_server)
    _, from_before, _ = await start(an)
    await an.call("POST", "api/guests", {"name": "An"})
    await recall(an, from_before["token"])
    _, keys, send = await start(an)

    moved = await move(an, await visit(either_server))
    kept = await recall(moved)
    assert kept.keys() == {from_before["id"], keys["id"]}
    assert (await send("a", win(1, 2), token=kept[keys["id"]]))["scores"]["version"] == 1
    assert await recall(await visit(either_server, "Bình"), wanted=[keys["id"]]) == {}

    exported = {
        it["id"]: it["sheet"] for it in (await moved.call("GET", "api/me/export"))["sheets"]
    }
    assert exported.keys() == kept.keys() and len(exported[keys["id"]]["games"]) == 1
    await moved.call("DELETE", "api/session")
    assert await recall(moved) == {}

    await an.call("DELETE", f"api/sheets/{from_before['id']}", {"token": from_before["token"]})
    await an.call("DELETE", "api/me", {"password": ""})
    assert not either_server.query("SELECT 1 FROM sheet_keepers")
    assert (await send("b", win(1, 2, key=2)))["scores"]["version"] == 2


async def test_an_owners_link_shuts_nobody_out_and_revoking_ends_all_others(either_server, visit):
    owner = await become_owner(either_server, visit)
    an, binh = await visit(either_server, "An"), await visit(either_server, "Bình")
    path, keys, send = await start(an)
    await ask(owner, "role", target=f"id:{binh.id}", role="moderator")
    assert await refusal_of(binh, "sheets") == "forbidden"
    assert await refusal_of(binh, "keeper-link", target=keys["id"]) == "forbidden"
    assert await refusal_of(owner, "keeper-link", target="0" * 16) == "not_found"

    issued = await ask(owner, "keeper-link", target=keys["id"])
    assert issued == await ask(owner, "keeper-link", target=keys["id"])
    assert (await ask(owner, "log"))[0]["action"] == "keeper_link"
    await recall(binh, issued["token"])
    for key, token in enumerate([issued["token"], keys["token"]]):
        assert (await send(f"c{key}", win(1, 2, key=key), token=token))["scores"]
    (row,) = await ask(owner, "sheets")
    assert (row["id"], row["games"], row["keepers"]) == (keys["id"], 2, ["An", "Bình"])

    revoking = {"token": keys["token"], "replacement": f"{keys['id']}-{'a' * 32}"}
    await an.call("POST", f"{path}/token", revoking)
    assert (await send("late", win(1, 1, key=3), token=issued["token"]))["code"] == "forbidden"
    assert await recall(binh, wanted=[keys["id"]]) == {}
    moved = await move(an, await visit(either_server))
    assert await recall(moved) == {keys["id"]: revoking["replacement"]}

    # A revocation that is sent again must not end what came after it.
    await recall(binh, (await ask(owner, "keeper-link", target=keys["id"]))["token"])
    await an.call("POST", f"{path}/token", revoking)
    assert (await recall(binh)).keys() == {keys["id"]}


async def test_a_keeper_of_many_loses_none_and_is_not_cleared(server, visit):
    an, idle = await visit(server, "An"), await visit(server, "Bình")
    ids = {(await start(an))[1]["id"] for _ in range(MAX_REMEMBERED + 1)}
    (oldest,) = ids - (await recall(an)).keys()
    assert (await recall(an, wanted=[oldest])).keys() == ids
    assert [it["id"] for it in (await an.call("GET", "api/me/export"))["sheets"]] == sorted(ids)
    server.kill()
    database = Database(server.data / SQLITE_FILE)
    assert database.read_now(lambda db: find_abandoned(db, FEATURES, days=-1)) == [idle.id]
    database.close()
