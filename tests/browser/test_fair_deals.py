"""The browser's own check of a deal, against honest servers and dishonest ones."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import TablePage, deal, play_to_the_end

SEEDED = "Fair deal: checked with your randomness"
UNSEEDED = "Fair deal: checked without your randomness"
FAILED = "Fair deal: the check failed"

# No deal can happen until every browser has sent its seed.
WAITS_FOR_SEEDS = {"seed_wait": 600.0}


def mark(person):
    return person.page.get_by_role("button", name="Fair deal")


def expect_green(person):
    """The green mark is in the menu, and no mark is in the bar."""
    expect(person.page.locator(".top-bar")).to_have_attribute("data-mark", "seeded")
    expect(mark(person)).to_have_count(0)


def expect_failure(person, cause):
    expect(mark(person)).to_have_accessible_name(FAILED)
    mark(person).click()
    expect(person.dialog).to_contain_text(cause)


def relay(page, down=lambda message: message, up=lambda message: message):
    """Passes the page's socket messages through these functions. None loses a message."""

    def forward(change, send):
        return lambda text: (message := change(json.loads(text))) and send(json.dumps(message))

    def connect(socket):
        server = socket.connect_to_server()
        socket.on_message(forward(up, server.send))
        server.on_message(forward(down, socket.send))

    page.route_web_socket(re.compile("/socket$"), connect)


def sit_with_a_bot(page, server, game):
    an = TablePage(page, server, "An")
    an.open_table(game, seats=2)
    an.add_bot()
    return an


def test_the_seed_outlasts_a_restart_and_a_reload_and_is_the_one_in_the_record(
    start_server, new_page
):
    server = start_server(seed=1, pace=WAITS_FOR_SEEDS)
    an = sit_with_a_bot(new_page(), server, "samloc")
    expect(an.button("Start")).to_be_enabled()
    server.kill()
    server.start()
    expect(an.page.get_by_text("Reconnecting")).to_be_hidden()
    deal(an)
    expect_green(an)
    an.page.reload()
    expect_green(an)
    play_to_the_end(an)
    expect_green(an)

    an.page.get_by_role("button", name="Menu").click()
    expect(mark(an)).to_have_accessible_name(SEEDED)
    mark(an).click()
    expect(an.dialog.last).to_contain_text("can still see everybody's cards")
    check_page(an.page)
    root, seed = an.dialog.get_by_role("definition").all_inner_texts()
    [game] = an.page.request.get(f"{server.url}api/me/games").json()["games"]
    proof = an.page.request.get(f"{server.url}api/games/{game['id']}/record").json()["proof"]
    assert (proof["root"], proof["seeds"]) == (root, [{"seat": game["seat"], "seed": seed}])


def test_either_card_may_be_chosen_as_the_up_card(start_server, new_page):
    server = start_server(seed=1, pace=WAITS_FOR_SEEDS)
    an, binh = (TablePage(new_page(), server, name) for name in ("An", "Bình"))
    an.open_table("xito", rules={"choose_upcard": True})
    binh.visit(an.code)
    binh.sit()
    deal(an, binh)
    for index, person in enumerate((an, binh)):
        person.stage.locator(".mat-dock button:has([data-card])").nth(index).click()
    expect(an.seat("Bình").locator('[data-card]:not([data-card="??"])')).to_have_count(1)
    play_to_the_end(an, binh)
    for person in (an, binh):
        expect_green(person)


def test_a_last_seed_added_by_the_server_is_caught(start_server, new_page):
    server = start_server(seed=1, cheat="add", pace=WAITS_FOR_SEEDS)
    an, binh = (TablePage(new_page(), server, name) for name in ("An", "Bình"))
    an.open_table("samloc")
    binh.visit(an.code)
    binh.sit()
    deal(an, binh)
    expect_failure(an, "changed the closed list")
    binh.page.reload()
    expect_failure(binh, "changed the closed list")


def test_a_slow_or_lossy_connection_is_not_taken_for_cheating(start_server, new_page, friend):
    server = start_server(seed=1, pace={"before_first_game": 0.1})
    an, binh = (TablePage(new_page(), server, name) for name in ("An", "Bình"))
    lost = []

    def lose_the_deal(message):
        if "promise" in message and not lost:
            return lost.append(message)
        return message

    relay(binh.page, lose_the_deal, up=lambda message: "seed" not in message["type"] and message)
    an.open_table("samloc")
    binh.visit(an.code)
    binh.sit()
    an.tap("Start")
    expect_green(an)
    # The next update has the table, but not the promise that was lost.
    friend(server, "Chi").visit(an.code)
    expect(mark(binh)).to_have_accessible_name(UNSEEDED)
    assert lost
