"""The hand under a real finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PAIRS, gathering, settle, start_without_sam

gather = pytest.fixture(gathering)


def stroke(person, *spots):
    """One touch through the spots. Each is a card, or a card and how far above it."""
    points = []
    for spot in spots:
        card, rise = (spot, 0) if isinstance(spot, str) else spot
        box = person.hand.locator(f'button:has([data-card="{card}"])').bounding_box()
        points.append({"x": box["x"] + 12, "y": box["y"] + box["height"] / 2 - rise})
    session = person.page.context.new_cdp_session(person.page)
    for point in points:
        kind = "touchStart" if point is points[0] else "touchMove"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def flick(person, card):
    settle(person.page)
    stroke(person, card, (card, 30), (card, 200))


def test_a_game_by_swipes_and_flicks_with_a_pass_that_makes_itself(gather):
    an, binh = gather("samloc", ["3s 4s 4h 5s 7s 7h 9s Ts Js As", PAIRS], unseen=["Bình"])
    an.page.evaluate("localStorage['chieubai.auto-pass'] = true")
    an.page.reload()
    start_without_sam(an, binh)
    expect(an.prompt).to_contain_text("Your lead")
    stroke(an, "3s", "4s", "5s", ("5s", 200))
    assert [card[0] for card in an.selected().split()] == ["3", "4", "5"]
    flick(an, "3s")
    expect(an.prompt).to_contain_text("Waiting for Bình")

    flick(an, "As")
    expect(an.button("Auto-play")).to_have_attribute("aria-pressed", "true")
    binh.move("pass")
    binh.play("2c")
    binh.play("3h 3d")
    expect(an.centre.locator("[data-card]")).to_have_count(2)
    flick(an, "7h")
    expect(an.centre.locator("[data-card='7s']")).to_be_visible()
    assert an.hand.get_by_role("button").count() == 4
