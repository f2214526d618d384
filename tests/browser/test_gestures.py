"""The dock under a real finger."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    PAIRS,
    boxes,
    deal,
    gathering,
    overlap,
    resize,
    settle,
    start_without_sam,
)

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


def test_two_rows_are_swiped_and_flicked_and_a_pass_makes_itself(gather):
    an, binh = gather("samloc", ["3s 4s 4h 5s 7s 7h 9s Ts Js As", PAIRS], unseen=["Bình"])
    an.page.evaluate("localStorage['chieubai.auto-pass'] = localStorage['chieubai.large'] = true")
    an.page.reload()
    start_without_sam(an, binh)
    expect(an.prompt).to_contain_text("Your lead")
    assert len({box["y"] for box in boxes(an.hand.get_by_role("button"))}) == 2
    settle(an.page)
    stroke(an, "9s", "4s")
    assert an.selected() == "9s"
    an.tap("Clear")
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


def test_no_move_of_xito_comes_up_under_a_button_for_choosing_ahead(gather):
    an, binh = gather("xito", ["7c 8s 8d 9h Jc", "Ks Kh Td 9d 7d"], unseen=["Bình"])

    def on_each_screen(label):
        an.button(label).wait_for()
        for width, height in ((320, 454), (568, 320), (844, 390), (390, 844)):
            resize(an.page, {"width": width, "height": height})
            yield boxes(an.stage.locator(".dock-buttons button"))

    deal(an, binh)
    ahead = list(on_each_screen("Auto-fold"))
    binh.move("bet 200")
    for before, after in zip(ahead, on_each_screen("Call"), strict=True):
        assert not [pair for pair in product(before, after) if overlap(*pair)]
