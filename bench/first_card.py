"""Seconds from opening a table's link to the first card, on a slow phone with an empty cache.

Chromium has its "Slow 4G" profile and a quarter of its CPU. The peer is an empty page from the
same browser and network: the least that any link can take.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))
from bench.load import Server
from chieubai.table.environment import Pace

SLOW_4G = {
    "offline": False,
    "latency": 562.5,
    "downloadThroughput": 180_000,
    "uploadThroughput": 84_375,
}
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
    setTimeout(() => fail(new Error(`no ${sign} in 30 s`)), 30000);
});
window.marks = {form: drawn("dialog form"), card: drawn(".mat-stage [data-card]")};"""


def slow_page(context: BrowserContext) -> Page:
    page = context.new_page()
    page.add_init_script(STOPWATCH)
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_4G)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page


def new_phone(browser: Browser) -> BrowserContext:
    return browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True)


def open_table(context: BrowserContext, url: str, **settings: object) -> str:
    context.request.post(f"{url}api/guests", data={"name": "An"})
    table = context.request.post(f"{url}api/tables", data={"game": "samloc", **settings}).json()
    return f"{url}#/t/{table['id']}"


def mark(page: Page, name: str) -> float:
    return page.evaluate(f"marks.{name}")


def running_game(browser: Browser, url: str) -> dict[str, float]:
    """Cards are on the table already, so all of the wait is the page's."""
    with new_phone(browser) as host, new_phone(browser) as guest:
        link = open_table(host, url, bots=3)
        hosting = host.new_page()
        hosting.goto(link)
        hosting.locator(".mat-stage [data-card]").first.wait_for()
        hosting.close()
        page = slow_page(guest)
        page.goto(link, wait_until="commit")
        return {"A game is running: the first card": mark(page, "card")}


def waiting_table(browser: Browser, url: str) -> dict[str, float]:
    """A newcomer takes the name that is offered, sits down, and waits for the deal."""
    with new_phone(browser) as host, new_phone(browser) as guest:
        link = open_table(host, url, seats=2)
        host.new_page().goto(link)
        page = slow_page(guest)
        page.goto(link, wait_until="commit")
        form = mark(page, "form")
        tapped = page.evaluate("document.forms[0].requestSubmit(), performance.now() / 1000")
        card = mark(page, "card") - (tapped - form)
        return {
            "A newcomer: the table and its form": form,
            "A newcomer: the first card": card,
            "  of which the countdown to the deal": Pace().before_first_game,
            "  of which signing up, sitting and seeds": card - form - Pace().before_first_game,
        }


def empty_page(browser: Browser, url: str) -> dict[str, float]:
    with new_phone(browser) as phone:
        page, start = slow_page(phone), perf_counter()
        page.goto(f"{url}healthz")
        return {"An empty page": perf_counter() - start}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 21))
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = Server(Path(data))
        try:
            program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
            browser = playwright.chromium.launch(executable_path=program)
            times = [
                empty_page(browser, server.url)
                | running_game(browser, server.url)
                | waiting_table(browser, server.url)
                for _ in range(runs)
            ]
        finally:
            server.kill()
    peer = median(run["An empty page"] for run in times)
    for name in times[0]:
        all_runs = sorted(run[name] for run in times)
        middle = median(all_runs)
        print(
            f"{name:42} {middle:5.2f} s ({all_runs[0]:.2f} to {all_runs[-1]:.2f})"
            f" {middle / peer:5.1f} empty pages"
        )


if __name__ == "__main__":
    main()
