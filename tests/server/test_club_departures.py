"""What leaving a club, being removed from it or being banned takes away, and what comes back."""

import asyncio

import pytest

from tests.server.test_clubs import (
    ACCEPT,
    DECKS_OF_A_TABLE,
    is_shut_out,
    league,
    refusal,
    roles,
    seat,
    win_the_ante,
)
from tests.server.test_play import XITO_DEAL
from tests.support.client import next_deal
from tests.support.clubs import found_club, id_in, invitation_to
from tests.support.events import make_event
from tests.support.owner import ask, become_owner


async def test_a_removed_member_loses_their_seat_their_entries_and_their_rank(start_server, guests):
    an, binh, chi = await guests(start_server(deals=[XITO_DEAL]), "An", "Bình", "Chi")
    path = await found_club(an, binh, chi)
    invitation = await invitation_to(path, binh)
    host, seated = await seat(path, an, binh)
    await win_the_ante(host, seated)
    unseated = (await an.open_table(club=id_in(path))).code
    entered = await make_event(an, [binh], club=id_in(path))
    other = await make_event(an, [], club=id_in(path))

    for asker, leaver in ((an, binh), (chi, chi)):
        watching = await leaver.watch(unseated)
        await asker.call("DELETE", f"{path}/members/{leaver.id}")
        await asyncio.wait_for(watching.reader, 10)
        assert await is_shut_out(leaver, unseated)
        assert await refusal(leaver, "GET", path) == "not_member"
        assert await refusal(leaver, "GET", other) == "not_member"
    assert await refusal(binh, "POST", ACCEPT, invitation) == "not_found"
    assert await refusal(binh, "GET", entered) == "not_member"
    assert (await an.call("GET", entered))["standings"] == []
    assert await binh.call("GET", "api/me/events") == {"events": []}
    assert await is_shut_out(binh, host.code)
    assert (await binh.call("GET", "api/session"))["me"]["chips"] == 10_000 - 10
    assert await league(path, an) == [(1, "An", 1, 1, 1)]

    # A second tap must not spoil the link that has just been passed on.
    invitation = await invitation_to(path, an)
    await an.call("DELETE", f"{path}/members/{binh.id}")
    assert await invitation_to(path, an) == invitation
    await binh.call("POST", ACCEPT, invitation)
    assert await league(path, an) == [(1, "An", 1, 1, 1), (2, "Bình", -1, 1, 0)]


@pytest.mark.parametrize("is_table_told", [True, False])
async def test_a_removed_members_seat_ends_with_the_game(start_server, guests, is_table_told):
    server = start_server(deals=DECKS_OF_A_TABLE)
    an, binh = await guests(server, "An", "Bình")
    path = await found_club(an, binh)
    host, seated = await seat(path, an, binh)
    await next_deal(host, seated)
    if is_table_told:
        await an.call("DELETE", f"{path}/members/{binh.id}")
    else:
        # As after a crash, or in a room from an earlier release.
        server.query("DELETE FROM members WHERE player = ?", binh.id)
    seated = await binh.watch(host.code)
    assert seated.seat["is_removed"]
    await seated.do("sit")
    assert (await seated.ask("remove_player", player=an.id))["code"] == "not_member"
    await host.move("bet 20")
    await seated.move("fold")
    await asyncio.wait_for(seated.reader, 10)
    assert seated.view["result"] and seated.seat is None
    assert await is_shut_out(binh, host.code)
    assert (await binh.call("GET", "api/session"))["me"]["chips"] == 10_000 - 10


@pytest.mark.parametrize("who_removes", ["An", "Bình"])
async def test_its_owners_run_its_events_and_one_who_is_out_does_not(server, guests, who_removes):
    an, binh, chi = await guests(server, "An", "Bình", "Chi")
    path = await found_club(an, binh, chi)
    event = await make_event(binh, [an, binh, chi], club=id_in(path))
    assert await refusal(chi, "POST", f"{event}/start", {}) == "not_organiser"
    await an.call("PUT", f"{event}/removals/{binh.id}")
    await {"An": an, "Bình": binh}[who_removes].call("DELETE", f"{path}/members/{binh.id}")
    for step in ("start", "cancel"):
        assert await refusal(binh, "POST", f"{event}/{step}", {}) == "not_member"
    assert await refusal(an, "DELETE", f"{event}/removals/{binh.id}") == "player_gone"
    await an.call("POST", f"{event}/start", {})
    await an.call("PUT", f"{event}/deputy", {"player": chi.id})
    await chi.call("POST", f"{event}/pause", {})
    seen = await an.call("GET", event)
    assert (seen["authority"], seen["is_paused"], seen["players"]) == ("first", True, 2)
    assert seen["organisers"] == [{"player": chi.id, "name": "Chi"}]


async def test_lifting_a_founders_ban_leaves_all_as_before(either_server, visit, guests):
    owner = await become_owner(either_server, visit)
    an, binh, chi = await guests(either_server, "An", "Bình", "Chi")
    path, alone = await found_club(an, binh, chi), await found_club(an, name="Một mình")
    of_club = await make_event(an, [an, binh, chi], club=id_in(path))
    paused, coming = await make_event(an, [an, binh, chi]), await make_event(an, [an, binh])
    await an.call("PUT", f"{of_club}/deputy", {"player": chi.id})
    for step in ("start", "pause"):
        await an.call("POST", f"{paused}/{step}", {})
    pages = path, alone, of_club, paused, coming, "api/me/events", "api/me/clubs"
    before = [await an.call("GET", page) for page in pages]

    await ask(owner, "ban", target=f"id:{an.id}")
    assert await roles(path, chi) == {"Bình": True, "Chi": False}
    assert await refusal(chi, "POST", ACCEPT, {"token": before[1]["invitation"]}) == "not_found"
    seen = await owner.call("GET", paused)
    assert (seen["organisers"], seen["authority"], seen["is_paused"]) == ([], "first", True)
    assert [row["mark"] for row in seen["standings"]] == [None, None, "out"]
    assert (await binh.call("GET", coming))["players"] == 1
    assert await refusal(binh, "POST", f"{paused}/resume", {}) == "not_organiser"

    await ask(owner, "unban", target=f"id:{an.id}")
    assert [await an.call("GET", page) for page in pages] == before
    assert await refusal(owner, "POST", f"{paused}/resume", {}) == "not_organiser"
