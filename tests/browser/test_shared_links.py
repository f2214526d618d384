"""In an invite-only room, a link that a member shares lets a newcomer in and lands on its thing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.test_owner import claim_room, tap
from tests.support.events import NEW_EVENT

TELEVISION = {"width": 1280, "height": 720}
WITH_INVITATION = re.compile(r"#/invite/\w+")


@pytest.fixture
def room(start_server):
    return start_server(is_desktop=True)


@pytest.fixture
def host(room, new_page):
    page = new_page()
    claim_room(room, page)
    return page


def post(room, page, path, **body):
    reply = page.request.post(f"{room.url}api/{path}", data=body)
    assert reply.ok, reply.text()
    return reply.json()


def shown_link(page):
    field = page.get_by_role("dialog").get_by_role("textbox").last
    expect(field).to_have_value(WITH_INVITATION)
    return field.input_value()


def come_in(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    tap(page, "Come in")


def test_a_tables_link_admits_a_newcomer_who_is_later_signed_out_and_told_why(room, host, new_page):
    code = post(room, host, "tables", game="samloc")["id"]
    host.goto(f"{room.url}#/t/{code}")
    host.get_by_role("button", name="Invite").first.click()
    link = shown_link(host)
    assert link.startswith(f"{room.url}?t={code}#/invite/")
    check_page(host)

    lan = new_page()
    lan.goto(link.replace("#", "&zarsrc=30#") + ".")
    expect(lan.get_by_role("heading", name="You are invited")).to_be_visible()
    lan.reload()
    lan.get_by_label("Your name").fill("Lan")
    tap(lan, "Just watch")
    expect(lan.get_by_role("button", name="Take a seat")).to_be_visible()
    lan.goto(link)
    tap(lan, "Take a seat")
    expect(host.locator(".mat-stage").get_by_title("Lan", exact=True)).to_be_visible()
    assert room.query("SELECT uses_left FROM invitations WHERE kind = 'shared'") == [(99,)]

    issued = post(room, host, "admin/move-code", target="Lan")["code"]
    post(room, new_page(), "move-codes/use", code=issued)
    expect(lan.get_by_text("with a move code from the owner")).to_be_visible()
    check_page(lan)


def test_a_television_lets_itself_in_and_its_own_code_admits(room, host, new_page):
    event = post(room, host, "events", **NEW_EVENT)["id"]
    host.goto(f"{room.url}#/e/{event}")
    tap(host, "Show on a TV")
    television, guest = new_page(viewport=TELEVISION), new_page()
    with television.expect_request("**/api/qr") as drawn:
        television.goto(shown_link(host))
    come_in(guest, drawn.value.post_data_json["text"], "Lan")
    expect(guest.get_by_role("heading", name=NEW_EVENT["name"])).to_be_visible()

    host.goto(f"{room.url}#/owner")
    tap(host, "Players")
    expect(host.get_by_role("button", name=re.compile("^Lan"))).to_contain_text("let in by TV")


def test_a_keepers_link_admits_a_newcomer_as_a_keeper(room, host, new_page):
    sheet = post(room, host, "sheets", names=["An", "Bình"])
    token = post(room, host, "me/invitation")["token"]
    keeper = new_page()
    come_in(keeper, f"{room.url}#/invite/{token}/keeper/{sheet['token']}", "Lan")
    expect(keeper).to_have_url(f"{room.url}#/invite/{token}/sheet/{sheet['id']}")
    expect(keeper.get_by_text("Bình").first).to_be_visible()
    assert sheet["token"] in keeper.evaluate("JSON.stringify(localStorage)")
