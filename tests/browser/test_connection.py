"""A player keeps their seat and their move through reloads, dead sockets and restarts."""

import json

from playwright.sync_api import expect

from tests.browser.table import TablePage, cards_in


class Line:
    """Relays a page's sockets, and can lose what the server sends without closing them."""

    def __init__(self, page, path):
        self.sockets = 0
        self.dead_sockets = 0
        page.route_web_socket(f"**/{path}/socket", self._relay)

    def _relay(self, browser_end):
        self.sockets += 1
        number = self.sockets

        def deliver(message):
            if number > self.dead_sockets:
                browser_end.send(message)

        browser_end.connect_to_server().on_message(deliver)


def test_a_reload_and_a_killed_server_both_return_the_hand(server, new_page):
    an = TablePage(new_page(), server, "An")
    an.open_table("samloc", bots=3)
    hand = cards_in(an.hand)
    assert len(hand) == 10
    an.page.reload()
    an.hand.wait_for()
    assert cards_in(an.hand) == hand

    server.kill()
    banner = an.page.get_by_text("Reconnecting")
    expect(banner).to_be_visible()
    an.tap("No sâm")
    server.start()
    expect(banner).to_be_hidden()
    expect(an.button("No sâm")).to_have_count(0)
    assert cards_in(an.hand) == hand


def test_alone_with_bots_the_game_has_no_clock_and_waits_on_the_home_page(server, new_page):
    an = TablePage(new_page(), server, "An")
    an.open_table("samloc", bots=3)
    expect(an.button("No sâm")).to_be_enabled()
    expect(an.page.get_by_role("timer")).to_have_count(0)
    an.page.get_by_role("link", name="Back to home").click()
    an.page.get_by_role("link", name="Game paused").click()
    an.page.get_by_role("button", name="Menu").click()
    an.dialog.get_by_label("Use the clock").click()
    expect(an.dialog.get_by_role("timer")).to_be_visible()


def test_a_tables_socket_opens_before_the_app_and_is_the_one_that_it_uses(server, new_page):
    an = TablePage(new_page(), server, "An")
    an.open_table("xito", seats=2)
    binh, held, sent = TablePage(new_page(), server, "Bình"), [], []
    binh.page.route("**/assets/index-*.js", lambda route: held.append(route))
    with binh.page.expect_websocket() as opening:
        binh.page.goto(f"{server.url}#/t/{an.code}", wait_until="commit")
    opening.value.on("framesent", lambda frame: sent.append(json.loads(frame)["type"]))
    an.add_bot()
    an.stage.locator(".seat-level").wait_for()
    binh.page.wait_for_timeout(1200)

    held[0].continue_()
    binh.stage.locator(".seat-level").click()
    binh.dialog.locator(".btn-primary").click()
    binh.confirm_buy_in()
    # What waited so long has an old clock, so the page asks again.
    assert sent[0] == "sync" and "sit" in sent


def test_a_silent_socket_is_replaced_and_the_page_catches_up(server, new_page):
    an = TablePage(new_page(), server, "An")
    line = Line(an.page, "tables/*")
    an.open_table("samloc", seats=2)

    line.dead_sockets = 1
    an.add_bot()
    expect(an.stage.locator(".seat-plate")).to_have_count(2)
    assert line.sockets == 2


def test_an_idle_page_asks_nothing_hears_of_changes_and_notices_a_dead_socket(
    server, new_page, friend
):
    an, binh = TablePage(new_page(), server, "An"), friend(server, "Bình")
    page, asked = an.page, []
    line = Line(page, "api")
    page.goto("about:blank")
    page.goto(f"{server.url}#/lobby")
    binh.open_table("samloc", seats=2)
    expect(page.get_by_role("link", name="Bình")).to_be_visible()

    page.wait_for_timeout(1500)
    page.on("request", lambda request: asked.append(request.url))
    line.dead_sockets = 99
    banner = page.get_by_text("Connection lost")
    expect(banner).to_be_visible()
    assert asked == []
    binh.do("add_bot", position=1)
    line.dead_sockets = line.sockets
    expect(page.get_by_role("link", name="Bình, 1 bot")).to_be_visible()
    expect(banner).to_be_hidden()
