"""For a long run: CLUMSY_SEEDS=1-20 CLUMSY_STEPS=600 make test ARGS=tests/browser/test_clumsy.py

A seed fixes the player's choices. The bots and the network keep their own time, so a failure comes
with the story of its last steps and a screenshot.
"""

import os

import pytest

from tests.browser import clumsy
from tests.browser.clumsy import ClumsyPlayer
from tests.browser.oldest import as_old_iphone
from tests.support.cable import Cable

FIRST_SEED, _, LAST_SEED = os.environ.get("CLUMSY_SEEDS", "1").partition("-")
STEPS = int(os.environ.get("CLUMSY_STEPS", "60"))
PACE = {"before_first_game": 1.0, "between_games": 4.0, "bot_move": (0.05, 0.4)}


@pytest.fixture
def arrive(start_server, new_page):
    """A player with a table of each game and a score sheet, on a line that can be cut."""
    cables = []

    def make_player(seed):
        cables.append(cable := Cable(start_server(seed=seed, pace=PACE).port))
        phone = {"has_touch": True, "has_tap_guard": True, "service_workers": "allow"}
        page = new_page(locale="vi" if seed % 3 == 0 else "en-GB", **phone)
        if seed % 2:
            page.add_init_script(as_old_iphone())

        def post(path, **body):
            return page.request.post(f"{cable.url}api/{path}", data=body).json()

        post("guests", name="Nguyễn Thị Thu Hường")
        links = [
            f"#/t/{post('tables', game='samloc', bots=3)['id']}",
            f"#/keeper/{post('sheets', names=['An', 'Bình', 'Chi'])['token']}",
            f"#/t/{post('tables', game='xito', seats=3, bots=2)['id']}",
            "#/",
        ]
        page.goto(cable.url)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        return ClumsyPlayer(page, cable, links, seed)

    yield make_player
    for cable in cables:
        cable.close()


@pytest.mark.timeout(120 + STEPS)
@pytest.mark.parametrize("seed", range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1))
def test_a_clumsy_player_is_never_stuck_or_misinformed(arrive, seed, tmp_path):
    player = arrive(seed)
    stay = min(STEPS // len(player.links), 60)
    try:
        for step in range(STEPS):
            if step % stay == 0:
                player.follow(player.links[step // stay % len(player.links)])
            if step % 5 == 0:
                player.check()
            player.act()
        player.check()
    except Exception:
        player.page.screenshot(path=tmp_path / "stuck.png")
        print(f"The screen is in {tmp_path / 'stuck.png'}")
        raise
    finally:
        print(*player.story[-80:], sep="\n")


def test_the_clumsy_player_would_notice(arrive, monkeypatch):
    player = arrive(2)
    page = player.page
    for link, balance in zip(
        player.links[1:],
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

    monkeypatch.setattr(clumsy, "PATIENCE_SECONDS", 0.2)
    page.evaluate("document.body.append(document.createElement('dialog'))")
    page.evaluate("document.body.lastChild.showModal()")
    with pytest.raises(AssertionError, match="no way on"):
        player.check()
