"""The last game opens over the next one, where the player keeps their seat."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import TablePage, boxes, cards_in, deal, gathering

gather = pytest.fixture(gathering)


def test_a_reloaded_page_opens_the_last_result_and_its_replay_at_the_table(gather):
    an, binh = gather("xito", ["7c As 8d 9h Jc", "Qs Ks Kd 9d 7d"], unseen=["Bình"])
    page = an.page
    deal(an, binh)
    an.move("Bet")
    binh.move("raise 50")
    an.move("Fold")
    deal(an, binh, label="Next game")
    page.reload()
    before = page.url, page.context.pages

    page.get_by_role("button", name="Menu").click()
    an.dialog.get_by_role("button", name="Last game").click()
    expect(an.dialog).to_contain_text("You lose 21 chips")
    assert sorted(cards_in(an.dialog)) == ["7c", "??", "As", "Ks"]
    an.dialog.get_by_role("button", name="Replay").click()
    step = an.dialog.get_by_role("slider", name="Step")
    expect(step).to_have_value("0")
    an.press("ArrowRight")
    expect(step).to_have_value("1")
    check_page(page)
    page.go_back()
    expect(an.dialog).to_have_count(0)

    page.get_by_role("button", name="Menu").click()
    an.dialog.get_by_role("button", name="Last game").click()
    an.dialog.get_by_role("button", name="Replay").click()
    step.wait_for()
    binh.take_any_turn()
    an.dialog.get_by_role("button", name="Your turn").click()
    expect(an.button("Fold")).to_be_enabled()
    assert (page.url, page.context.pages) == before


def test_a_watchers_mark_stays_in_a_bar_that_fits_the_smallest_phone_when_large(gather, new_page):
    an, binh = gather("xito", unseen=["An", "Bình"])
    deal(an, binh)
    chi = TablePage(new_page(viewport={"width": 320, "height": 454}), an.server, "Chi")
    chi.visit(an.code)
    chi.page.get_by_role("button", name="Large mode").click()
    expect(chi.page.locator(".top-bar .fair-mark")).to_be_visible()
    buttons = boxes(chi.page.locator(".top-bar .btn"))
    assert [(box["top"], box["width"], box["height"]) for box in buttons] == [(0, 48, 48)] * 5
    assert buttons[-1]["right"] <= 320
