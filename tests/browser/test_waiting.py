"""What those who come back see, after everybody had gone from a game or an event."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import TablePage, deal, gathering
from tests.browser.test_events import overview
from tests.browser.test_owner import claim_room, tap
from tests.support.events import NEW_EVENT

gather = pytest.fixture(gathering)

LONG_NAME = "Nguyễn Thị Ánh Tuyết"


def come_back_alone(person):
    person.page.goto("about:blank")
    person.server.kill()
    person.server.start()
    person.visit(person.code)
    expect(person.page.get_by_text(f"Waiting for {LONG_NAME} to come back.")).to_be_visible()


def test_whoever_is_back_may_play_on_without_the_others(gather):
    pace = {"wait_before_choice": 2.0}
    an, tuyet = gather("xito", names=("An", LONG_NAME), unseen=[LONG_NAME], pace=pace)
    deal(an, tuyet)
    an.server.options["pace"] |= {"turn_scale": 0.05}
    come_back_alone(an)
    check_page(an.page)
    tap(an.page, "Play on without them")
    assert an.nets().keys() == {"An", LONG_NAME}


def test_an_event_waits_until_its_organiser_plays_on_and_the_owner_cancels_it(
    start_server, new_page, friend
):
    server, owner = start_server(seed=1), new_page()
    claim_room(server, owner)
    an, tuyet = TablePage(new_page(), server, "An"), friend(server, LONG_NAME)
    event = an.post("events", **NEW_EVENT)["id"]
    for person in (an, tuyet):
        person.post(f"events/{event}/entries")
    an.post(f"events/{event}/start")
    an.code = an.page.request.get(f"{server.url}api/events/{event}").json()["my_table"]
    come_back_alone(an)
    owner.goto(f"{server.url}#/e/{event}")
    expect(overview(owner)).to_contain_text(f"Not back yet: {LONG_NAME}.")
    tap(an.page, "Play on without them")
    expect(overview(owner)).to_contain_text("Round 1/2")

    owner.goto(f"{server.url}#/owner")
    tap(owner, "Tables")
    tap(owner, "Cancel event")
    check_page(owner)
    tap(owner, "Cancel event")
    expect(owner.get_by_text("No event is open or being played.")).to_be_visible()
    expect(overview(an.page)).to_contain_text("The event was cancelled")
