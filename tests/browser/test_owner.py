"""Running a room from a phone, and coming back to it in another browser."""

import re

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import TablePage
from tests.support.cloudflared import Cloudflared

ZALO = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Zalo iOS/640"


def tap(page, name):
    """A dialog's button comes after the one of the same name that opened it."""
    page.get_by_role("button", name=name, exact=isinstance(name, str)).last.click()


def claim_room(server, page):
    page.goto(server.admin("owner-link").stdout.strip())
    page.get_by_label("Your name").fill("Bác Nguyễn Thị Hường")
    tap(page, "Become the owner")
    expect(page.get_by_role("heading", name="Run the room")).to_be_visible()


def test_an_owner_names_the_room_opens_it_to_the_internet_and_stops_it(
    start_server, new_page, tmp_path
):
    cloudflared = Cloudflared(tmp_path)
    server = start_server(is_desktop=True, cloudflared=cloudflared.program)
    page = new_page()
    claim_room(server, page)
    link = page.get_by_label("The room's link", exact=True)
    expect(link).to_have_value(re.compile(rf"{server.url}#/invite/\w+$"))

    tap(page, "Name it")
    page.get_by_role("textbox", name="The room's name").fill("Tết nhà bà ngoại")
    tap(page, "Save")
    tap(page, "Write a notice")
    page.get_by_role("textbox", name="A notice to everyone").fill("8 giờ <b>khai cuộc</b>")
    tap(page, "Post")
    page.get_by_label("Play over the internet").check()
    expect(page.get_by_role("link", name="Get cloudflared")).to_be_visible()
    expect(page.get_by_label("Invite-only")).to_be_checked()
    check_page(page)
    invitation = link.input_value()
    cloudflared.install()
    expect(link).to_have_value(re.compile(r"https://stand-in-\d+\.invalid/#/invite/\w+$"))

    guest = new_page()
    guest.goto(invitation)
    expect(guest.get_by_role("heading", name="Tết nhà bà ngoại")).to_be_visible()
    expect(guest).to_have_title("Tết nhà bà ngoại")
    tap(guest, "Come in")
    expect(guest.get_by_text("8 giờ <b>khai cuộc</b>")).to_be_visible()
    expect(guest.get_by_role("link", name="Set a password to keep your chips")).to_be_visible()
    guest.goto(f"{server.url}#/owner")
    expect(guest.get_by_text("This page is for the room's owner")).to_be_visible()

    # The next double click opens another link.
    page.goto(f"{server.url}#{server.admin('owner-link').stdout.strip().partition('#')[2]}")
    tap(page, "Data")
    tap(page, "Back up now")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")
    expect(page.get_by_text("Named the room “Tết nhà bà ngoại”")).to_be_visible()
    check_page(page)
    tap(page, "Room")
    tap(page, "Stop the room")
    tap(page, "Stop the room")
    expect(page.get_by_text("The room has stopped")).to_be_visible()
    server.process.join(20)
    assert server.process.exitcode == 0


def test_an_owner_looks_after_players_and_tables_through_a_lost_answer(server, new_page):
    lan, page = TablePage(new_page(), server, "Lan"), new_page()
    lan.open_table("samloc")
    claim_room(server, page)
    tap(page, "Players")
    page.get_by_role("searchbox").fill("lan")
    expect(page.locator("button.owner-row")).to_have_count(1)
    tap(page, re.compile("^Lan"))
    check_page(page)

    tap(page, "Give chips")
    page.get_by_label("How many chips").fill("-500")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("It cannot be negative.")
    page.get_by_label("How many chips").fill("5k")
    page.route("**/admin/grant", lambda route: (route.fetch(), route.abort()), times=3)
    tap(page, "Give 5,000 chips")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    tap(page, "Give 5,000 chips")
    expect(page.get_by_text("Lan has 5,000 chips more.")).to_be_visible()
    assert server.query("SELECT sum(chips) FROM ledger WHERE reason = 'gift' AND player = 1") == [
        (5_000,)
    ]
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)

    tap(page, "Tables")
    tap(page, "Close table")
    tap(page, "Close table")
    expect(page.get_by_text("No table is open.")).to_be_visible()
    expect(lan.stage).to_have_count(0)


def test_a_guest_from_a_chat_apps_browser_moves_with_their_seat(server, new_page):
    an = TablePage(new_page(), server, "An")
    an.open_table("samloc")
    lan = TablePage(new_page(user_agent=ZALO), server, "Lan")
    lan.page.goto(f"{server.url}?t={an.code}&zarsrc=30&utm_source=zalo")
    lan.sit()
    expect(lan.page).to_have_url(f"{server.url}#/t/{an.code}")

    zalo = lan.page.context.new_page()
    zalo.goto(server.url)
    zalo.get_by_role("link", name="Opened in Zalo or Messenger?").click()
    tap(zalo, "Move to another browser")
    link = zalo.get_by_label("Move link", exact=True).input_value()
    check_page(zalo)

    safari = new_page()
    safari.goto(link)
    tap(safari, "Carry on as Lan")
    expect(safari).to_have_url(f"{server.url}#/t/{an.code}")
    expect(safari.locator(".mat-stage").get_by_title("Lan", exact=True)).to_be_visible()
    expect(safari.get_by_role("button", name="Take a seat")).to_have_count(0)
    safari.goto(link)
    expect(safari.get_by_text("This link no longer works")).to_be_visible()
