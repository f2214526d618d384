"""A box that cuts a long name short must not cut the marks off a letter: Tư is not Tu."""

import pytest

from tests.browser.table import TablePage

pytestmark = pytest.mark.usefixtures("painting")

# The horn reaches out to the right, and these tones reach above the line.
NAMES = ["Tư", "Ẩn", "Ễ Thư", "Ỡ"]
CLIPS = ".name *, .one-line, .pad-prompt"
UNCLIP = """selector => {
    for (const box of document.querySelectorAll(selector)) box.style.overflow = "visible";
}"""


def check_nothing_is_clipped(page, part):
    page.evaluate("document.fonts.ready.then(() => {})")
    clipped = part.screenshot(animations="disabled")
    page.evaluate(UNCLIP, CLIPS)
    assert part.screenshot(animations="disabled") == clipped


def test_names_that_fit_look_as_they_would_with_no_box_around_them(server, new_page):
    page = new_page(device_scale_factor=2)
    TablePage(page, server, "Ẩn Tư")
    table = {"game": "samloc", "private": False}
    page.request.post(f"{server.url}api/tables", data=table)
    page.goto(f"{server.url}#/lobby")
    check_nothing_is_clipped(page, page.locator(".table-row-words").last)

    token = page.request.post(f"{server.url}api/sheets", data={"names": NAMES}).json()["token"]
    page.goto(f"{server.url}#/keeper/{token}")
    page.get_by_role("button", name="Tư").press("Enter")
    check_nothing_is_clipped(page, page.locator(".pad"))
