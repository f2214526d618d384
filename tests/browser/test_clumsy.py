"""For a long run: CLUMSY_SEEDS=1-20 CLUMSY_STEPS=600 make test ARGS=tests/browser/test_clumsy.py

A seed fixes the player's choices. The bots and the network keep their own time, so a failure comes
with the story of its last steps. With CLUMSY_SEEDS the page is painted, so it has a screenshot too.
"""

import os
import re
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser import clumsy
from tests.browser.clumsy import MISHAPS, SENT_BEFORE, ClumsyPlayer
from tests.browser.oldest import as_old_iphone
from tests.browser.table import settle
from tests.support.cable import Cable
from tests.support.events import NEW_EVENT
from tests.support.owner import owner_code

FIRST_SEED, _, LAST_SEED = os.environ.get("CLUMSY_SEEDS", "1").partition("-")
SEEDS = range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1)
IS_ASKED_FOR = "CLUMSY_SEEDS" in os.environ
STEPS = int(os.environ.get("CLUMSY_STEPS", "72"))
PACE = {"before_first_game": 1.0, "between_games": 4.0, "bot_move": (0.05, 0.4)}

pytestmark = [pytest.mark.usefixtures("painting")] if IS_ASKED_FOR else []


@pytest.fixture
def arrive(start_server, new_page):
    """The room's owner, with tables, a score sheet, an event and a club, on a bad line."""
    cables = []

    def make_player(seed, *, may_be_vietnamese=True):
        server = start_server(seed=seed, pace=PACE)
        cables.append(cable := Cable(server.port))
        phone = {"has_touch": True, "has_tap_guard": True, "service_workers": "allow"}
        page = new_page(locale="vi" if may_be_vietnamese and seed % 3 == 0 else "en-GB", **phone)
        if seed % 2:
            page.add_init_script(as_old_iphone())
        page.add_init_script("try { localStorage['chieubai.auto-pass'] = true } catch {}")

        def post(path, **body):
            return page.request.post(f"{cable.url}api/{path}", data=body).json()

        post("guests", name="Lan")
        event = post("events", **NEW_EVENT)["id"]
        post(f"events/{event}/entries")
        page.context.clear_cookies()
        post("admin/claim", code=owner_code(server), name="Nguyễn Thị Thu Hường")
        links = [
            f"#/t/{post('tables', game='samloc', bots=3)['id']}",
            f"#/keeper/{post('sheets', names=['An', 'Bình', 'Chi'])['token']}",
            f"#/t/{post('tables', game='xito', seats=3, bots=2)['id']}",
            "#/",
            f"#/e/{event}",
            f"#/club/{post('clubs', name='Hội bài Tết')['id']}",
            "#/daily/xito",
            "#/owner",
            "#/puzzles/samloc",
        ]
        page.goto(cable.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return ClumsyPlayer(page, server, cable, links, seed)

    yield make_player
    for cable in cables:
        cable.close()


@contextmanager
def telling_the_story(player, tmp_path):
    try:
        yield
    except Exception:
        if IS_ASKED_FOR:
            player.page.screenshot(path=tmp_path / "stuck.png")
            print(f"The screen is in {tmp_path / 'stuck.png'}")
        raise
    finally:
        print(*player.story[-80:], sep="\n")


@pytest.mark.timeout(120 + 2 * STEPS)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_clumsy_player_is_never_stuck_or_misinformed(arrive, seed, tmp_path):
    player = arrive(seed)
    stay = min(STEPS // len(player.links), 60)
    with telling_the_story(player, tmp_path):
        for step in range(STEPS):
            if step % stay == 0:
                player.follow(player.links[step // stay % len(player.links)])
            if step % 5 == 0:
                player.check()
            player.act()
        player.check()


class Errand(NamedTuple):
    """From a link, by way of some buttons, to one that makes something. The page `says` so."""

    link: str
    way: tuple[str, ...]
    button: str
    makes: set[str]
    says: str


ERRANDS = [
    Errand("#/clubs", ("Found a club",), "Found the club", {"club"}, "Members"),
    Errand("#/new-event/", (), "Make the event", {"event"}, "Withdraw"),
    Errand("#/owner", ("Players", "Lan", "Give chips"), "Give 5,000 chips", {"gift"}, "chips more"),
    Errand("#/", (), "Top up", {"top_up"}, "10,000 chips"),
    Errand("#/owner", ("Data",), "Back up now", {"backup"}, "Made a backup"),
    Errand("#/daily/samloc", ("Begin",), "No sâm", set(), "Pass|Play"),
    Errand("#/lobby", ("New table",), "Open the table", {"buy_in"}, "Add a bot"),
]


@pytest.mark.parametrize("seed", SEEDS)
def test_on_a_bad_line_each_errand_is_done_once_and_the_page_says_so(arrive, seed, tmp_path):
    """Four seeds in a row give every errand every mishap."""
    player = arrive(seed, may_be_vietnamese=False)
    page = player.page
    for table in player.links[0], player.links[2]:
        player.server.admin("close", table.rpartition("/")[2])
    with telling_the_story(player, tmp_path):
        for number, errand in enumerate(ERRANDS, seed):
            if "top_up" in errand.makes:
                player.server.set_wallet(2, 0)
            page.goto("about:blank")
            player.follow(errand.link)
            for label in (*errand.way, errand.button):
                button = page.get_by_role("button", name=re.compile(f"^{label}")).last
                button.wait_for()
                if "club" in errand.makes and label == errand.button:
                    page.get_by_label("Name of the club").fill("Hội nhà ngoại")
                settle(page)
                if label != errand.button:
                    button.click()
            assert player.do_despite(MISHAPS[number % len(MISHAPS)], errand.button) == errand.makes
            news = re.compile(f"{errand.says}|{SENT_BEFORE.pattern}")
            expect(page.get_by_text(news).first).to_be_visible()
            player.check()


def test_the_clumsy_player_would_notice(arrive, monkeypatch):
    player = arrive(2)
    page = player.page
    for link, balance in zip(
        player.links[1:4],
        (".sheet-totals .sheet-net", "[data-slot=bottom] .seat-plate .coins", ".wallet-chips"),
        strict=True,
    ):
        page.goto("about:blank")
        player.follow(link)
        page.locator(balance).first.wait_for()
        player.check()
        page.locator(balance).first.evaluate("it => it.textContent = '7'")
        with monkeypatch.context() as patch, pytest.raises(AssertionError, match="differs"):
            patch.setattr(clumsy, "PATIENCE_SECONDS", 0.2)
            player.check()

    def found_clubs(count):
        for _ in range(count):
            page.request.post(f"{player.cable.url}api/clubs", data={"name": "Hội"})

    with pytest.raises(AssertionError, match="one action made"):
        player.do_despite(lambda *_: found_clubs(2), "")
    page.evaluate(
        "document.body.insertAdjacentHTML('beforeend', '<p class=toast>cannot be reached')"
    )
    with pytest.raises(AssertionError, match="denies"):
        player.do_despite(lambda *_: found_clubs(1), "")

    monkeypatch.setattr(clumsy, "PATIENCE_SECONDS", 0.2)
    page.evaluate("document.body.append(document.createElement('dialog'))")
    page.evaluate("document.body.lastChild.showModal()")
    with pytest.raises(AssertionError, match="no way on"):
        player.check()
