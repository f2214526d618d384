"""The checks that every page must pass would notice a fault."""

import pytest

from tests.browser.checks import check_page

BUTTON = "<button style='width: 50px; height: 50px; {}'>{}</button>"
FAULTS = {
    "button-name": BUTTON.format("", ""),
    "color-contrast": BUTTON.format("color: #aaa; background: #bbb", "Go on"),
    "scrolls sideways": BUTTON.format("width: 370px", "Go on"),
    "50x40": BUTTON.format("height: 40px", "Go on"),
}


def test_each_kind_of_fault_is_found(new_page):
    page = new_page()
    for fault, body in FAULTS.items():
        page.set_content(f"<!doctype html><html lang=en><title>A page</title>{body}")
        with pytest.raises(AssertionError, match=fault):
            check_page(page)
