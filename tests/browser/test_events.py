"""An event's own pages: the form, the event from invitation to podium, and the television."""

import asyncio
import csv
import re
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import TablePage, deal, double_tap, play_to_the_end, read_chips, resize
from tests.support.client import Player
from tests.support.events import NEW_EVENT, check_audit, follow
from tests.support.serve import hide_numba
from tests.support.workbook import read_workbook

NAME = "Giải <b>Tết</b> nhà ông bà nội"
TELEVISION = {"width": 1280, "height": 720}
AT_TABLE = re.compile("#/t/")

FIND_SPILLS = """() => [document.documentElement, ...document.querySelectorAll(".tv-sheet")]
    .filter(box => box.scrollHeight > box.clientHeight).map(box => box.className)"""
SHARE_FILES = """Object.assign(navigator, {
    canShare: () => true,
    share: async ({files: [file]}) => { window.shared = [file.type, file.size] },
})"""


@pytest.fixture
def server(start_server):
    """It has no coach, which would review the game whose replay is opened."""
    return start_server(seed=1, pace={"arriving": 600.0}, prepare=hide_numba)


@contextmanager
def scripted(server, event, names):
    """Guests who enter and play every game, on a thread of their own."""

    async def take_part(name):
        player = Player(server)
        try:
            player.id = (await player.call("POST", "api/guests", {"name": name}))["id"]
            await player.call("POST", f"api/events/{event}/entries", {})
            await follow(player, f"api/events/{event}")
        finally:
            await player.close()

    with ThreadPoolExecutor(len(names)) as threads:
        plays = [threads.submit(asyncio.run, take_part(name)) for name in names]
        try:
            yield
        except BaseException:
            server.kill()
            raise
        for play in plays:
            play.result()


def tap(scope, label):
    scope.get_by_role("button", name=label, exact=True).click()


def confirm(page, label):
    tap(page, label)
    tap(page.get_by_role("dialog").last, label)


def overview(page):
    return page.locator(".event-overview")


def standings(page):
    rows = page.get_by_role("table", name="Standings").locator("tbody tr").all()
    return [
        (
            int(row.locator(".event-place").inner_text()),
            row.locator(".name").get_attribute("title"),
            read_chips(row.locator(".event-points").inner_text()),
        )
        for row in rows
    ]


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("link", name=label).click()
    return started.value.path()


def check_television(page):
    for screen in ({"width": 1920, "height": 1080}, {"width": 844, "height": 390}, TELEVISION):
        resize(page, screen)
        assert page.evaluate(FIND_SPILLS) == [], screen


def play_round(person, number):
    person.page.wait_for_url(AT_TABLE)
    expect(person.page.get_by_text(f"Round {number}/2").first).to_be_visible()
    deal(person)
    play_to_the_end(person)
    person.tap("Continue")


def test_an_event_runs_from_the_form_to_the_podium(server, new_page):
    an, television = TablePage(new_page(), server, "An"), new_page(viewport=TELEVISION)
    page = an.page
    page.add_init_script(SHARE_FILES)
    page.goto(f"{server.url}#/events")
    page.get_by_role("link", name="New event").click()
    page.get_by_label("Name of the event").fill(NAME)
    page.get_by_label("Sâm lốc").check()
    estimate = page.locator(".event-estimate").inner_text()
    tap(page, "Rounds: one fewer")
    page.get_by_label("Games a round", exact=True).fill("1")
    expect(page.locator(".event-estimate")).not_to_have_text(estimate, use_inner_text=True)
    page.get_by_text("Rules, seats").click()
    page.get_by_role("group", name="Seats a table").get_by_label("2").check()
    tap(page, "Make the event")
    event = page.locator(".invite-code").inner_text()

    with scripted(server, event, ["Bình", "Chi", "Nguyễn Thị Thu Dung"]):
        television.goto(f"{server.url}#/tv/{event}")
        expect(television.get_by_role("img", name="QR code")).to_be_visible()
        for screen in (television, page):
            expect(screen.get_by_role("heading", name=NAME)).to_be_visible()
            expect(screen.get_by_role("heading", name="Entered: 4")).to_be_visible()
        confirm(page, "Start")

        # The event's page sends nobody to one table twice, and offers it instead.
        an.stage.wait_for()
        with page.context.new_page() as again:
            again.goto(f"{server.url}#/e/{event}")
            expect(television.locator(".event-table")).to_have_count(2)
            expect(overview(again)).to_contain_text("Round 1/2 · Game 1/1")
            link = again.get_by_role("link", name="Go to your table")
            assert server.url + link.get_attribute("href") == page.url
            assert again.url.endswith(event)
        play_round(an, 1)
        expect(overview(page)).to_contain_text(re.compile(r"Break after round 1/2.*Your place: \d"))
        expect(television.get_by_role("timer")).to_be_visible()
        check_television(television)
        tap(page, "I am ready")
        play_round(an, 2)

    result = page.request.get(f"{server.url}api/events/{event}").json()["standings"]
    expected = [(each["place"], each["name"], each["points"]) for each in result]
    assert [each["games"] for each in result] == [2] * 4
    for screen in (page, television):
        expect(screen.locator(".podium > li").first).to_contain_text(expected[0][1])
        assert standings(screen) == expected
    check_television(television)

    workbook = read_workbook(download(page, "Excel file").read_bytes())["Standings"]
    plain = csv.reader(download(page, "Plain CSV").read_text("utf-8").splitlines())
    for _, *rows in (workbook, plain):
        assert [(int(row[0]), row[1], int(row[2])) for row in rows] == expected
    tap(page, "Picture of the result")
    expect(page.get_by_role("img", name="The result of")).to_have_js_property("naturalWidth", 1080)
    picture = download(page, "Download").read_bytes()
    assert struct.unpack(">x3s12xI", picture[:20]) == (b"PNG", 1080)
    tap(an.dialog, "Share")
    assert page.evaluate("shared") == ["image/png", len(picture)]
    tap(an.dialog, "Close")

    page.get_by_text("Round 2", exact=True).click()
    page.locator(".event-table[data-own]").get_by_text("Replays").click()
    page.get_by_role("link", name="Game 1").click()
    page.locator(".mat-stage").wait_for()
    page.go_back()
    expect(page.get_by_role("link", name="Game 1")).to_be_visible()
    check_page(page)
    check_audit(server)


def test_a_newcomer_makes_one_event_corrects_it_and_cancels_it(server, new_page):
    page = new_page(has_touch=True)
    page.goto(f"{server.url}#/events")
    expect(page.get_by_text("You have no events yet")).to_be_visible()
    page.get_by_role("link", name="New event").click()
    page.get_by_label("Your name").fill("An")
    page.get_by_label("I play too").uncheck()
    page.get_by_label("Rounds", exact=True).fill("21")
    expect(page.get_by_role("alert")).to_have_text("Enter a whole number from 1 to 20.")
    tap(page, "Rounds: one fewer")
    page.get_by_text("Rules, seats").click()
    page.get_by_label("Start at a set time").check()
    page.get_by_label("Starts at").fill("2020-01-01T20:00")
    page.get_by_text("Rules, seats").click()
    tap(page, "Make the event")
    expect(page.get_by_text("That time has passed")).to_be_visible()
    check_page(page)
    for _ in range(2):
        page.get_by_label("Start at a set time").click()
    double_tap(page.get_by_role("button", name="Make the event"))
    expect(overview(page)).to_contain_text(re.compile("20 rounds of 4 games.*starts by itself"))
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d"))
    expect(page.get_by_role("heading", name="Entered: 0")).to_be_visible()
    expect(page.get_by_role("button", name="Start")).to_be_disabled()

    tap(page, "Edit the terms")
    page.get_by_label("Xì tố").check()
    page.get_by_label("Rounds", exact=True).fill("2")
    tap(page, "Save")
    expect(overview(page)).to_contain_text("Xì tố · 2 rounds of 4 games")
    confirm(page, "Cancel event")
    expect(overview(page)).to_contain_text("The event was cancelled")
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("listitem")).to_have_text([re.compile("Cancelled")])


def test_organisers_run_an_event_that_people_enter_late_and_leave(start_server, new_page, friend):
    # Nobody here plays, so the first game is dealt at once and ends by timing out.
    server = start_server(seed=1, pace={"arriving": 0.0, "reconnect": 0.0})
    an = TablePage(new_page(), server, "An")
    event = an.post("events", **{**NEW_EVENT, "rounds": 3, "games_per_round": 1})["id"]
    for name in ("Bình", "Dung"):
        friend(server, name).post(f"events/{event}/entries")
    page, chi = an.page, new_page()
    page.goto(f"{server.url}#/e/{event}")
    confirm(page, "Start")
    tap(page, "Pause")
    expect(overview(page)).to_contain_text("Paused after round 1/3")

    chi.goto(f"{server.url}#/e/{event}")
    chi.get_by_label("Your name").fill("Chi")
    check_page(chi)
    tap(chi, "Enter")
    expect(overview(chi)).to_contain_text("you play from round 2")
    confirm(chi, "Withdraw")
    tap(chi, "Come back")
    expect(overview(chi)).to_contain_text("you play from round 2")

    tap(page, "Players")
    row = an.dialog.get_by_role("listitem").filter(has_text="Chi")
    confirm_removal = an.dialog.last.get_by_role("button", name="Remove")
    tap(row, "Remove")
    confirm_removal.click()
    expect(overview(chi)).to_contain_text("The organiser has removed you")
    tap(row, "Readmit")
    tap(row, "Make organiser")
    expect(row).to_contain_text("Drop as organiser")
    check_page(page)
    tap(an.dialog, "Close")

    page.context.set_offline(True)
    tap(chi, "Resume")
    expect(page.get_by_text("Connection lost")).to_be_visible()
    page.context.set_offline(False)
    tap(chi, "Start round 2 now")
    chi.wait_for_url(AT_TABLE)
    chi.close()
    expect(overview(page)).to_contain_text("Waiting for everybody to come back")
    confirm(page, "End early")
    expect(overview(page)).to_contain_text("Final result")
    rows = page.get_by_role("table", name="Standings").locator("tbody tr")
    names = rows.locator(".name").evaluate_all("all => all.map(it => it.title)")
    assert sorted(names) == ["Bình", "Chi", "Dung"]
    expect(rows.filter(has_text="Chi").locator(".event-place")).to_have_text("–")


def test_a_club_s_match_is_for_members_and_can_be_played_again(start_server, new_page):
    server = start_server(seed=1, pace={"arriving": 0.0, "reconnect": 0.0})
    an, binh = TablePage(new_page(), server, "An"), TablePage(new_page(), server, "Bình")
    club = an.post("clubs", name="Hội Tết")["id"]
    terms = {"rounds": 1, "games_per_round": 1, "seats": 2, "is_match": True, "club": club}
    event = an.post("events", **{**NEW_EVENT, **terms})["id"]
    page = binh.page
    page.goto(f"{server.url}#/e/NOTTHERE")
    expect(page.get_by_text("There is no such event")).to_be_visible()
    page.goto(f"{server.url}#/e/{event}")
    expect(page.get_by_text("for the members of a club")).to_be_visible()

    token = an.page.request.get(f"{server.url}api/clubs/{club}").json()["invitation"]
    binh.post("club-invitations/accept", token=token)
    binh.post(f"events/{event}/entries")
    an.page.goto(f"{server.url}#/e/{event}")
    page = an.page
    expect(overview(page)).to_contain_text("Result of the match")
    expect(page.get_by_role("link", name="Game 1")).to_be_visible()
    tap(page, "Play again")
    expect(overview(page)).to_contain_text("Xì tố · 1 game · Hội TếtWaiting for players: 1/2")
    assert event not in page.url

    page.goto(f"{server.url}#/new-event/{club}")
    tap(page, "Make the event")
    expect(overview(page)).to_contain_text("Sâm lốc · 3 rounds of 4 games · Hội Tết")
