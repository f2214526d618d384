"""What passes over the table, and the chat, leave a player the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import PAIRS, boxes, deal, gathering, overlap, resize

gather = pytest.fixture(gathering)

SMALLEST, USUAL = {"width": 320, "height": 454}, {"width": 390, "height": 844}
NEEDED = ".mat-dock, [data-slot=bottom] .seat-plate, .mat-centre [data-card]"

# Notes whatever passing thing lies over something that is needed, for as long as it lasts.
NOTE_COVERING = """needed => {
    window.passed = {};
    setInterval(() => {
        for (const it of document.querySelectorAll("[data-passing]")) {
            const a = it.getBoundingClientRect();
            passed[it.className] ||= [...document.querySelectorAll(needed)].some(other => {
                const b = other.getBoundingClientRect();
                return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            });
        }
    }, 50);
}"""


def test_a_sam_reactions_and_the_chat_hide_nothing_that_a_move_needs(gather):
    hands = [PAIRS, "3s 4s 5s 6s 7s 8s 9s Ts Js 4d"]
    an, binh = gather("samloc", hands, unseen=["Bình"], seats=2, turn_seconds=120)
    page, lacquer = an.page, "it => getComputedStyle(it, '::after').opacity > 0"
    resize(page, SMALLEST)
    deal(an, binh)
    assert not page.locator(".mat-board").evaluate(lacquer)
    page.evaluate(NOTE_COVERING, NEEDED)
    binh.move("declare")
    binh.play("3s 4s 5s 6s 7s 8s 9s Ts Js")
    binh.do("say", key="a", phrase="angry", to=0)
    binh.do("say", key="b", text="Còn đúng một lá thôi nhé, cả nhà chuẩn bị tiền đi là vừa")
    page.wait_for_function("() => Object.keys(passed).length === 3")
    assert page.evaluate("passed") == dict.fromkeys(
        ["mat-shout", "chat-thrown", "chat-bubble"], False
    )

    page.reload()
    an.seat("Bình").get_by_role("button").click()
    assert page.locator(".mat-board").evaluate(lacquer)
    expect(an.seat("Bình").locator("[data-tension=solo]")).to_be_visible()
    an.dialog.get_by_role("button", name="Applause").click()
    expect(an.seat("Bình").locator(".chat-thrown")).to_be_visible()

    page.get_by_role("button", name="Chat").click()
    expect(an.dialog.get_by_role("listitem").last).to_contain_text("to Bình")
    for screen in (SMALLEST, USUAL):
        resize(page, screen)
        [sheet], needed = boxes(an.dialog), boxes(page.locator(NEEDED))
        assert not [
            box for box in needed if overlap(box, sheet) or box["bottom"] > screen["height"]
        ]
    check_page(page)
    an.move("Pass")
    expect(page.get_by_label("Your message")).to_be_visible()

    binh.play("4d")
    an.result.wait_for()
    resize(page, SMALLEST)
    assert boxes(an.dialog)[0]["height"] < SMALLEST["height"] / 3
