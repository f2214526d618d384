"""The rules and the guided games, as a newcomer without a name meets them."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import SCREENS, boxes, cards_in, overlap, read_chips, resize


class Learner:
    def __init__(self, page):
        self.page = page
        self.words = page.locator(".guide [role=status]")
        self.to_pick = page.locator("[data-pointed][aria-pressed=false]")

    def tap(self, label):
        self.page.get_by_role("button", name=re.compile(rf"^{label}(\s|$)")).click()

    def hear(self, words):
        """Let the others move, with the page's clock wound on, until the guide says this."""
        for _ in range(200):
            if words in self.words.inner_text():
                break
            self.page.clock.fast_forward(1000)
            self.page.wait_for_timeout(25)
        expect(self.words).to_contain_text(words, timeout=1000)

    def follow(self, *steps):
        """For each of the guide's lines, tap whatever is pointed at, or else "next"."""
        for words in steps:
            self.hear(words)
            self.check_layout([SCREENS[0]])
            while self.to_pick.count():
                self.to_pick.first.click(position={"x": 15, "y": 40})
            self.page.locator(".guide button, .dock-buttons [data-pointed]").click()

    def check_layout(self, screens=SCREENS):
        parts = self.page.locator(".guide, .mat-seat, .mat-centre > div, .mat-dock")
        for screen in reversed(screens):
            resize(self.page, screen)
            drawn = boxes(parts)
            assert len(drawn) == 6
            assert not [pair for pair in combinations(drawn, 2) if overlap(*pair)], screen
            assert max(box["bottom"] for box in drawn) <= screen["height"]

    def nets(self):
        return [read_chips(net) for net in self.page.locator(".result-net").all_inner_texts()]


@pytest.fixture
def visit(start_server, new_page):
    def open_page(address, locale):
        page = new_page(locale=locale, viewport=SCREENS[0])
        page.clock.install()
        page.goto(start_server().url + address)
        return page

    return open_page


def test_the_rules_lead_into_the_samloc_lesson_and_on_to_a_table(visit):
    page = visit("#/rules/xito", "vi-VN")
    full_house = page.get_by_role("listitem").filter(has_text="Cù lũ")
    expect(full_house).to_be_visible()
    assert cards_in(full_house) == ["Ks", "Kh", "Kc", "9d", "9s"]
    page.get_by_role("link", name="Sâm lốc").click()
    expect(page.get_by_role("heading", name="Báo 1")).to_be_visible()
    check_page(page)
    page.get_by_role("link", name="Chơi thử").first.click()

    learner = Learner(page)
    learner.follow("Chào bạn", "Báo sâm là")
    learner.hear("Chi đi trước")
    page.locator('.mat-dock button:has([data-card="Kh"])').click(position={"x": 15, "y": 40})
    learner.tap("Đánh")
    learner.hear("Cũng đúng luật")
    assert cards_in(learner.to_pick) == ["Td"]
    learner.follow("Chi đi trước", "mở vòng mới", "là một sảnh", "Bình chặn", "Sảnh năm lá")
    learner.hear("Bình ra lá 2")
    learner.check_layout()
    check_page(page)
    learner.follow("Bình ra lá 2", "báo 1", "đừng giữ 2", "Đánh nốt")
    learner.hear("Bạn thắng")
    assert learner.nets() == [500, -210, -290]

    learner.tap("Chơi ngay")
    page.get_by_role("dialog").locator("button[type=submit]").click()
    expect(page).to_have_url(re.compile("#/t/"))
    expect(page.locator(".mat-stage[data-game=samloc]")).to_be_visible()


def test_the_xito_lesson_takes_any_size_of_bet_and_survives_a_lost_request(visit):
    page = visit("#/learn/xito", "en-GB")
    learner = Learner(page)
    expect(learner.words).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    learner.follow("down card")
    learner.hear("Chi raised")
    page.keyboard.press("c")
    learner.hear("That's allowed")
    page.route("**/api/practice", lambda route: route.abort(), times=3)
    learner.tap("Fold")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    learner.follow("Chi raised", "without showing", "pair of kings")
    learner.hear("must bet or fold")
    learner.tap("Max")
    learner.follow("must bet or fold", "Tap Call", "three kings")
    learner.hear("full house")
    learner.check_layout()
    learner.follow("full house", "showdown")
    learner.hear("the pot is yours")
    assert learner.nets() == [522, -230, -292]
    check_page(page)

    learner.tap("Again")
    learner.hear("Hello")
    assert page.request.get(page.url.split("#")[0] + "api/session").json()["me"] is None
