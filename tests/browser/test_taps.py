"""A tap does only what the player chose."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PAIRS, TablePage, double_tap, settle, sit_together

STRAIGHT = "3s 4s 5s 6s 7s 8s 9s Ts Js"


@pytest.fixture
def guarded_pair(start_server, new_page, friend):
    """An's page has the tap guard, and Bình has no page."""

    def seat(game, hands):
        server = start_server(seed=1, deals=[hands])
        an = TablePage(new_page(has_tap_guard=True), server, "An")
        return sit_together([an, friend(server, "Bình")], game, seats=2)

    return seat


def test_a_double_tap_on_call_does_not_answer_the_next_round(guarded_pair):
    # Bình's king opens, and An's aces open the next round.
    an, binh = guarded_pair("xito", ["As 9c Ad Ah 8c", "7s Kc 8d Th Jc"])
    binh.ask_for_deal()
    double_tap(an.button("Start"))
    binh.move("bet 11")
    double_tap(an.button("Call"))
    settle(an.page)
    expect(an.seat("An").locator("[data-card]")).to_have_count(3)
    expect(an.button("Fold")).to_be_enabled()
    assert binh.latest()["view"]["to_act"] == [0]


def test_a_double_tap_skips_neither_the_result_nor_the_question_of_sam(guarded_pair):
    an, binh = guarded_pair("samloc", [f"{STRAIGHT} Ad", PAIRS])
    binh.ask_for_deal()
    double_tap(an.button("Start"))
    binh.decline_sam()
    settle(an.page)
    double_tap(an.button("No sâm"))
    an.select(STRAIGHT)
    double_tap(an.button("Play"))
    binh.move("pass")
    an.catch_up(binh)
    an.select("Ad")
    double_tap(an.button("Play"))
    expect(an.result).to_be_visible()

    binh.ask_for_deal()
    double_tap(an.button("Next game"))
    expect(an.stage).to_have_attribute("data-deal", "2")
    settle(an.page)
    expect(an.button("No sâm")).to_be_enabled()


def test_a_double_tap_on_deal_me_in_leaves_sam_undecided(server, new_page):
    page = new_page(has_tap_guard=True)
    page.goto(server.url)
    double_tap(page.get_by_role("button", name="Play now").first)
    double_tap(page.get_by_role("button", name="Deal me in"))
    expect(page.get_by_role("button", name="No sâm")).to_be_enabled()
    expect(page.locator("dialog, .dock-confirmation")).to_have_count(0)
    assert server.query("SELECT count(*) FROM seats") == [(1,)]
