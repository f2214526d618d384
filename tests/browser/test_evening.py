"""A crowded table's evening: a queue, a pause, another game at a higher stake, and a split."""

import re

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import SCREENS, TablePage, deal, play_to_the_end, sit_together
from tests.browser.test_owner import tap

UNHURRIED = {"before_first_game": 600.0, "between_games": 600.0}


def test_a_table_queues_pauses_changes_its_game_and_splits(start_server, new_page, friend):
    server = start_server(seed=1, pace=UNHURRIED)
    an, ba = (TablePage(new_page(viewport=SCREENS[0]), server, name) for name in ("An", "Bà"))
    others = [friend(server, f"Cháu {name}") for name in "CDEGH"]
    sit_together([an, *others], "xito", seats=6, private=True)
    ba.visit(an.code)
    ba.tap("Join the queue")
    expect(an.page.locator(".table-strip")).to_contain_text(re.compile(r"Queue \(1\).*Bà"))
    deal(an, *others)
    an.check_layout()

    others[0].do("ask_for_pause")
    tap(an.page, "Pause")
    expect(ba.page.get_by_text("The table is paused")).to_be_visible()
    tap(an.page, "Menu")
    tap(an.page, "Table settings")
    for choice in ("Sâm lốc", "50"):
        an.dialog.get_by_role("radio", name=choice, exact=True).check()
    expect(an.dialog).to_contain_text("Cháu H would have no seat")
    tap(an.page, "Apply from the next game")
    expect(ba.page.locator(".table-strip")).to_contain_text("Sâm lốc · 5 seats · Stake 50")
    ba.tap("Accept")
    an.tap("Resume")
    for other in others:
        other.do("stand_in", deal=1)
    play_to_the_end(an)

    tap(an.page, "Menu")
    tap(an.page, "Seating")
    expect(an.dialog).to_contain_text("4 and 3 people")
    check_page(an.page)
    tap(an.page, "Split into 2 tables")
    expect(ba.page).not_to_have_url(re.compile(an.code))
    assert ba.chips("Bà") == 10_000
    for other in others[:3]:
        other.do("back")
        other.do("accept_stake", stake=50)
    an.tap("Start")
    expect(an.hand.get_by_role("button")).to_have_count(10)
    expect(an.page.locator(".top-bar")).to_have_attribute("data-mark", "seeded")
