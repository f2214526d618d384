"""A player keeps their seat and their move through reloads, dead sockets and restarts."""

from playwright.sync_api import expect

from tests.browser.table import TablePage, cards_in


class Line:
    """Relays a page's sockets, and can lose what the server sends without closing them."""

    def __init__(self, page):
        self.sockets = 0
        self.dead_sockets = 0
        page.route_web_socket("**/socket", self._relay)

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


def test_a_silent_socket_is_replaced_and_the_page_catches_up(server, new_page):
    an = TablePage(new_page(), server, "An")
    line = Line(an.page)
    an.open_table("samloc", seats=2)

    line.dead_sockets = 1
    an.add_bot()
    expect(an.stage.locator(".seat-plate")).to_have_count(2)
    assert line.sockets == 2
