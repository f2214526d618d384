"""Squeezing a down card with a real finger, and showing it after the game."""

from playwright.sync_api import expect

from tests.browser.table import TablePage, cards_in, deal, sit_together


def drag_up(page, control, pixels):
    box, session = control.bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(kind, *ups):
        points = [{"x": x, "y": y - up} for up in ups]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    # A drag does nothing until the squeeze's code has loaded.
    for _ in range(50):
        touch("touchStart", 0)
        touch("touchMove", 20)
        touch("touchMove", pixels)
        page.wait_for_timeout(100)
        if page.locator(".peel").count():
            break
        touch("touchCancel")
    expect(page.locator(".peel")).to_be_visible()
    touch("touchEnd")
    page.locator(".peel").wait_for(state="detached")


def test_a_card_is_squeezed_open_and_shown_after_the_game(server, new_page, friend):
    an, binh = TablePage(new_page(has_touch=True), server, "An"), friend(server, "Bình")
    deal(*sit_together([an, binh], "xito"))
    own, page = an.seat("An"), an.page
    dealt = cards_in(own)
    an.button("Turn your down card").tap()
    drag_up(page, an.button("Open your down card"), 50)
    assert cards_in(own) == ["??", dealt[1]]
    drag_up(page, an.button("Open your down card"), 120)
    page.reload()
    expect(an.button("Turn your down card")).to_be_visible()
    assert cards_in(own) == dealt

    binh.move("fold") if binh.latest()["view"]["moves"] else an.move("Fold")
    an.result.get_by_role("button", name="Show card").tap()
    expect(an.result.get_by_text("Shown")).to_have_count(1)
    assert binh.latest()["view"]["seats"][0]["down"] == dealt[:1]
    binh.do("show_cards", deal=1)
    expect(an.result.get_by_text("Shown")).to_have_count(2)
    expect(an.announcements).to_contain_text("Bình shows their down card")
    expect(page.locator("[data-mark=failed]")).to_have_count(0)

    deal(an, binh, label="Next game")
    assert cards_in(own)[0] == "??"
    an.press("d")
    expect(own.locator('[data-card="??"]')).to_have_count(0)
