"""A full table of each game fits every screen, in the large mode and at twice the text size too.

With SCREENSHOTS=FOLDER, each screen is kept there.
"""

import json
import os
import time
from pathlib import Path

import pytest

from tests.browser import engines, full_tables
from tests.browser.fit import find_misfits
from tests.browser.table import resize

PHONES = [(320, 454), (390, 844), (568, 320)]
SCREENS = {
    "usual": [*PHONES, (360, 520), (360, 640), (844, 390), (1280, 800)],
    "large": [*PHONES, (360, 640), (1280, 800)],
    "doubled": PHONES,
}
FOLDER = os.environ.get("SCREENSHOTS")

CHOOSE = """mode => {
    const button = document.querySelector("header [aria-pressed]");
    if (button.getAttribute("aria-pressed") !== String(mode === "large")) button.click();
    document.documentElement.style.fontSize = mode === "doubled" ? "200%" : "";
}"""
PUT_RESULT_ASIDE = "() => document.querySelector('[aria-keyshortcuts=V]')?.click()"
SHOWS = """selector => !!document.querySelector(selector) && document.fonts.status === 'loaded'"""


class Chromium:
    def __init__(self, page):
        self.page, self.evaluate, self.screenshot = page, page.evaluate, page.screenshot

    def open(self, viewer):
        url = viewer.server.url
        self.page.context.add_cookies([{**cookie, "url": url} for cookie in viewer.cookies()])
        self.page.goto(f"{url}#/t/{viewer.code}")

    def resize(self, width, height):
        resize(self.page, {"width": width, "height": height})


class WebKit:
    def __init__(self, engine):
        self.engine, self.resize, self.screenshot = engine, engine.resize, engine.screenshot

    def open(self, viewer):
        self.engine.visit(f"{viewer.server.url}healthz")
        for cookie in viewer.cookies():
            self.engine.add_cookie(cookie)
        for key, value in {"less-motion": "true", "language": "vi", "tap-guard": "off"}.items():
            self.engine.run(f"localStorage['chieubai.{key}'] = '{value}'")
        self.engine.visit(f"{viewer.server.url}#/t/{viewer.code}")

    def evaluate(self, script, argument=None):
        return self.engine.run(f"return ({script})({json.dumps(argument)})")


def wait_until(screen, script, argument=None):
    for _ in range(600):
        if screen.evaluate(script, argument):
            return
        time.sleep(0.1)
    pytest.fail(f"never true: {script}")


def measure(screen, scene, screens=SCREENS):
    faults = []
    for mode, sizes in screens.items():
        screen.evaluate(CHOOSE, mode)
        for width, height in sizes:
            screen.resize(width, height)
            name = f"{type(screen).__name__}-{scene}-{mode}-{width}x{height}"
            found = find_misfits(screen.evaluate, is_large=mode == "large")
            faults += [f"{name}: {fault}" for fault in found]
            if FOLDER:
                Path(FOLDER, f"{name}.png").write_bytes(screen.screenshot())
    assert not faults, "\n".join(faults)


@pytest.fixture
def chromium(request):
    if FOLDER:
        request.getfixturevalue("painting")
    return Chromium(request.getfixturevalue("new_page")(locale="vi-VN", has_touch=True))


@pytest.fixture
def check_full_table(start_server, friend):
    def check(screen, game, screens=SCREENS):
        hands = getattr(full_tables, game.upper())
        server = start_server(seed=1, deals=[hands], pace=full_tables.PACE)
        viewer, *_ = people = [friend(server, name) for name in full_tables.NAMES]
        for number, (scene, sign) in enumerate(getattr(full_tables, game)(people)):
            if number == 0:
                screen.open(viewer)
            wait_until(screen, SHOWS, f".mat-stage[data-turn='{viewer.latest()['turn']}']")
            wait_until(screen, SHOWS, sign)
            screen.evaluate(PUT_RESULT_ASIDE)
            measure(screen, f"{game}-{scene}", screens)

    return check


@pytest.mark.parametrize("game", ["samloc", "xito"])
def test_a_full_table_with_long_names(chromium, check_full_table, game):
    check_full_table(chromium, game)


def test_full_tables_in_webkit(check_full_table, tmp_path):
    with engines.webkit(tmp_path) as engine:
        for game in ("samloc", "xito"):
            check_full_table(WebKit(engine), game, {"usual": PHONES, "large": PHONES})


@pytest.mark.parametrize(("game", "seats"), [("samloc", 5), ("xito", 6)])
def test_a_hint_at_a_full_table(chromium, start_server, friend, game, seats):
    hands = full_tables.SAMLOC[::-1] if game == "samloc" else full_tables.XITO
    server = start_server(seed=1, deals=[hands], pace=full_tables.PACE)
    viewer = friend(server, full_tables.NAMES[0])
    rules = {"deck": 52} if game == "xito" else {}
    viewer.open_table(game, seats=seats, bots=seats - 1, rules=rules)
    chromium.open(viewer)
    chromium.page.locator("[data-slot=bottom] [data-turn]").wait_for()
    chromium.page.get_by_role("button", name="Gợi ý").click()
    chromium.page.locator(".coach-line[data-open]").wait_for(timeout=180_000)
    measure(chromium, f"{game}-hint")


BREAKS = {
    ".mat-stage { min-height: 600px !important }": "the page scrolls",
    ".more-time { right: 0 !important }": "covers bottom seat-plate",
    ".samloc-hand { flex-wrap: nowrap !important }": "the hand has 1 rows",
    ".samloc-hand { height: 80px !important }": "cannot be read",
    ".seat-name { font-size: 17px }": "text of 17px",
}


def test_the_measure_notices_a_broken_table(chromium, start_server, friend):
    viewer = friend(start_server(seed=1, pace=full_tables.PACE), "An")
    viewer.open_table("samloc", seats=2, bots=1)
    viewer.do("own_pace", clock=True)
    chromium.open(viewer)
    chromium.page.locator(".more-time").wait_for()
    measure(chromium, "clock", {"large": PHONES[:1]})
    for rule, fault in BREAKS.items():
        chromium.evaluate("rule => document.styleSheets[0].insertRule(rule)", rule)
        assert fault in str(find_misfits(chromium.evaluate, is_large=True))
        chromium.evaluate("() => document.styleSheets[0].deleteRule(0)")
