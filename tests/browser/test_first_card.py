"""What a newcomer waits for between a table's link and their first card, with no stopwatch."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.table import TablePage

BESIDE_THE_APP = {"api/room", "api/session"}
FOR_AN_INVITATION = {"api/invitations/check", "api/faces", "api/knock"}


class Line:
    """It carries the app, one answer from each of `allowed`, and the sockets. All else hangs."""

    def __init__(self, page, allowed):
        self.allowed, self.app, self.handshakes, self.sent = set(allowed), None, 0, []
        page.route("**/*", self._carry)
        page.on("websocket", self._listen)

    def _carry(self, route):
        path = urlsplit(route.request.url).path[1:]
        if path.startswith("assets/index-") and path.endswith(".js"):
            self.app = route
        elif path in self.allowed or route.request.resource_type == "document":
            self.allowed.discard(path)
            route.continue_()
        elif path.startswith(("assets/index-", "assets/early-socket", "assets/rolldown")):
            route.continue_()

    def _listen(self, socket):
        if "/tables/" in socket.url:
            self.handshakes += 1
            socket.on("framesent", lambda text: self.sent.append(json.loads(text)["type"]))


@pytest.mark.parametrize("is_invited", [True, False])
def test_one_request_and_one_handshake_lie_between_the_form_and_the_seat(
    start_server, new_page, is_invited
):
    # The whole countdown is ten minutes here, so only a hurried deal comes in time.
    room = start_server(invite_only=is_invited, pace={"once_gathered": 0.0})
    token = room.admin("invite").stdout.strip().rpartition("/")[2] if is_invited else None
    host = TablePage(new_page(), room, "An", is_member=True)
    host.post("guests", name="An", invitation=token)
    host.open_table("samloc", seats=4 if is_invited else 2)

    lan = TablePage(new_page(service_workers="block"), room, "Lan", is_member=True)
    line = Line(lan.page, BESIDE_THE_APP | (FOR_AN_INVITATION if is_invited else set()))
    link = f"{room.url}?t={host.code}" + (f"#/invite/{token}" if is_invited else "")
    lan.page.goto(link, wait_until="commit")
    for _ in range(300):
        if line.app and not line.allowed:
            break
        lan.page.wait_for_timeout(50)
    assert line.allowed == set(), "these are asked for only once the app runs"

    line.allowed.add("api/guests")
    line.app.continue_()
    expect(lan.page.locator("form")).to_contain_text("Stake 10")
    lan.page.get_by_role("button", name="Sit down").click()
    if is_invited:
        lan.tap("Start")
    expect(lan.hand.locator("[data-card]")).to_have_count(10)

    # The first socket was opened beside the app.
    assert line.handshakes == 2
    trips = [each for each in line.sent if each not in ("ping", "sync", "follow", "visibility")]
    assert trips[: trips.index("seed")] == ["queue", "commit_seed", *["ready"] * is_invited]
    expect(lan.page.locator(".top-bar")).to_have_attribute("data-mark", "seeded")
