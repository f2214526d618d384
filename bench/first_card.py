"""Seconds from opening a table's link to the first card, on a slow phone with an empty cache.

Chromium has a quarter of its CPU, and one of two slow 4G lines. Its own profile adds 563 ms to each
request, and hardly delays a socket's messages. The proxy delays every packet instead, by the 150 ms
that the profile stands for. The peer is an empty page: the least that any link can take.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import get_args

from playwright.sync_api import Browser, BrowserContext, Error, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.delaying import slow_line
from bench.load import Server
from chieubai.features.accounts.bodies import Zodiac

DOWN, UP, ROUND_TRIP = 180_000, 84_375, 0.15
PROFILE = {"offline": False, "latency": 562.5, "downloadThroughput": DOWN, "uploadThroughput": UP}
CPU_SLOWDOWN = 4

# The page notes its own times, and taps at once, so that this script's delays do not count.
STOPWATCH = """localStorage["chieubai.tap-guard"] = "off";
const drawn = sign => new Promise((done, fail) => {
    const watcher = new MutationObserver(() => {
        if (!document.querySelector(sign)) return;
        watcher.disconnect();
        const note = () => done(performance.now() / 1000);
        requestAnimationFrame(() => scheduler.postTask(note, {priority: "user-blocking"}));
    });
    watcher.observe(document, {subtree: true, childList: true});
    setTimeout(() => fail(new Error(`no ${sign} in: ${document.body.innerText}`)), 30000);
});
const [START, CARD] = ["[aria-keyshortcuts=N]", ".mat-stage [data-card]"];
window.marks = {form: drawn("form"), seat: drawn(`${START}, ${CARD}`), card: drawn(CARD)};
window.play = tapsStart => {
    marks.form.then(() => document.forms[0].requestSubmit());
    if (tapsStart) marks.seat.then(() => document.querySelector(START).click());
};"""


@dataclass
class Room:
    """The host reaches it at `url`, and the newcomer at `slow_url`, with `profile` if it is set."""

    browser: Browser
    url: str
    slow_url: str
    profile: dict[str, float] | None

    def new_phone(self) -> BrowserContext:
        return self.browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True)

    def open_slowly(self, phone: BrowserContext, link: str, script: str = "") -> Page:
        page = phone.new_page()
        page.add_init_script(STOPWATCH + script)
        session = phone.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        if self.profile:
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", self.profile)
        page.goto(self.slow_url + link, wait_until="commit")
        return page


def open_table(host: BrowserContext, room: Room, invitation: str | None, **settings: int) -> str:
    """Shows it on the host's phone, and returns the link that the host would share."""

    def post(path: str, **body: object) -> dict[str, str]:
        return host.request.post(f"{room.url}api/{path}", data=body).json()

    post("guests", name="An", invitation=invitation)
    code = post("tables", game="samloc", **settings)["id"]
    page = host.new_page()
    page.goto(f"{room.url}#/t/{code}")
    page.locator(
        ".mat-stage [data-card]" if settings.get("bots") else ".mat-stage"
    ).first.wait_for()
    return f"?t={code}" + (f"#/invite/{post('me/invitation')['token']}" if invitation else "")


def add_family(room: Room, invitation: str) -> None:
    """An invitation's page shows their faces."""
    for avatar in get_args(Zodiac):
        with room.new_phone() as phone:
            guest = {"name": avatar.title(), "avatar": avatar, "invitation": invitation}
            phone.request.post(f"{room.url}api/guests", data=guest, fail_on_status_code=True)


def newcomer(room: Room, title: str, seats: int, invitation: str | None = None) -> dict[str, float]:
    """They take the name that is offered, and sit down. If seats are still free, they tap Start."""
    with room.new_phone() as host, room.new_phone() as guest:
        link = open_table(host, room, invitation, seats=seats)
        page = room.open_slowly(guest, link, f"play({int(seats > 2)});")
        try:
            card, form, seat = (page.evaluate(f"marks.{name}") for name in ("card", "form", "seat"))
        except Error:
            # Under the profile, Chromium's network process now and then crashes, with its cookies.
            if host.cookies():
                raise
            print("Chromium crashed, so a run is made again")
            return newcomer(room, title, seats, invitation)
        return {
            f"{title}: the form": form,
            f"{title}: seated": seat,
            f"{title}: the first card": card,
        }


def running_game(room: Room) -> dict[str, float]:
    """Cards are on the table already, so all of the wait is the page's."""
    with room.new_phone() as host, room.new_phone() as guest:
        link = open_table(host, room, None, bots=3)
        host.pages[0].close()
        card = room.open_slowly(guest, link).evaluate("marks.card")
        return {"Open room, a game is running: the first card": card}


def empty_page(room: Room) -> dict[str, float]:
    with room.new_phone() as phone:
        page = room.open_slowly(phone, "healthz")
        page.wait_for_load_state()
        loaded = page.evaluate("performance.getEntriesByType('navigation')[0].duration")
        return {"An empty page": loaded / 1000}


@contextmanager
def serving(*flags: str) -> Iterator[tuple[str, str]]:
    """Yields a room's address, and the token of an invitation to it."""
    with tempfile.TemporaryDirectory() as data:
        server = Server(Path(data), *flags)
        try:
            invite = [sys.executable, "-m", "chieubai", "admin", "invite", "--uses=100"]
            env = os.environ | {"CHIEUBAI_DATA": data}
            link = subprocess.run(invite, env=env, capture_output=True, check=True).stdout
            yield server.url, link.decode().strip().rpartition("/")[2]
        finally:
            server.kill()


def report(times: list[dict[str, float]]) -> None:
    peer = median(run["An empty page"] for run in times)
    for name in times[0]:
        all_runs = sorted(run[name] for run in times)
        middle = median(all_runs)
        print(
            f"  {name:48} {middle:5.2f} s ({all_runs[0]:.2f} to {all_runs[-1]:.2f})"
            f" {middle / peer:5.1f} empty pages"
        )


def measure(browser: Browser, line: str, runs: int) -> None:
    with ExitStack() as stack:

        def reach(url: str) -> Room:
            if line == "profile":
                return Room(browser, url, url, PROFILE)
            slow_url = stack.enter_context(slow_line(url, ROUND_TRIP, DOWN, UP))
            return Room(browser, url, slow_url, None)

        open_room = reach(stack.enter_context(serving())[0])
        url, invitation = stack.enter_context(serving("--invite-only"))
        invite_only = reach(url)
        add_family(invite_only, invitation)
        times = [
            empty_page(open_room)
            | running_game(open_room)
            | newcomer(open_room, "Open room, a table of two", 2)
            | newcomer(invite_only, "By invitation, free seats", 4, invitation)
            for _ in range(runs)
        ]
    print(f"Through the {line}")
    report(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 21))
    parser.add_argument("--line", choices=("profile", "proxy"), help="default: both")
    given = parser.parse_args()
    with sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program)
        for line in [given.line] if given.line else ("profile", "proxy"):
            measure(browser, line, given.runs)


if __name__ == "__main__":
    main()
