"""A table hears of those who are on their way to it, and tells a newcomer its terms."""

import pytest

from tests.support.clubs import found_club, id_in

HURRIED_SECONDS = 100


@pytest.fixture
def room(start_server):
    return start_server(invite_only=True, pace={"once_gathered": HURRIED_SECONDS})


@pytest.fixture
def token(room):
    return room.admin("invite", "--uses", 9).stdout.strip().rpartition("/")[2]


@pytest.fixture
def arrive(room, token, visit):
    async def come_in(name, **more):
        guest = await visit(room)
        body = {"name": name, "invitation": token, **more}
        guest.id = (await guest.call("POST", "api/guests", body))["id"]
        return guest

    return come_in


async def sit(player, code):
    tab = await player.watch(code)
    await tab.socket.send_json({"type": "visibility", "is_hidden": False, "pings": True})
    await tab.do("sit")
    return tab


async def is_hurried(tab):
    await tab.sync()
    return tab.update["clock"]["ms_left"] <= HURRIED_SECONDS * 1000


async def test_only_an_invitation_that_admits_learns_a_tables_terms(room, token, arrive, visit):
    an, stranger = await arrive("An"), await visit(room)
    code = (await an.open_table(stake=20, private=True)).code
    at_club = (await an.open_table(club=id_in(await found_club(an)))).code

    async def check(token, table):
        body = {"token": token, "visit": {"table": table, "id": "1"}}
        return (await stranger.request("POST", "api/invitations/check", body))[1]

    offer = (await check(token, code.lower()))["table"]
    assert (offer["settings"]["stake"], offer["is_full"]) == (20, False)
    assert "An" not in str(offer)
    assert await check("wrong", code) == {"admits": False}
    assert await check(token, at_club) == await check(token, "NOSUCH") == {"admits": True}
    assert (await check(token, "no\0such"))["code"] == "bad_request"


async def test_the_first_deal_waits_for_a_newcomer_and_for_a_call(room, token, arrive, visit):
    an, binh, chi = [await arrive(name) for name in ("An", "Bình", "Chi")]
    code = (await an.call("POST", "api/tables", {"game": "samloc", "seats": 4}))["id"]
    host, _ = await sit(an, code), await sit(binh, code)
    await host.do("ready")
    assert await is_hurried(host)

    await an.call("POST", f"api/tables/{code}/calls", {"players": [chi.id]})
    assert not await is_hurried(host)
    await chi.call("POST", f"api/tables/{code}/calls/later")
    assert await is_hurried(host)

    own, stranger = {"table": code, "id": "1"}, await visit(room)
    await stranger.call("POST", "api/invitations/check", {"token": "wrong", "visit": own})
    assert await is_hurried(host)
    await stranger.call("POST", "api/invitations/check", {"token": token, "visit": own})
    assert not await is_hurried(host)
    newcomer = await arrive("Lan", visit=own)
    assert not await is_hurried(host)
    await sit(newcomer, code)
    assert await is_hurried(host)
