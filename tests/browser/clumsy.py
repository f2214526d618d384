"""A player who taps anything, taps twice, goes Back, reloads, turns the phone and loses signal."""

import re
import time
from contextlib import suppress
from random import Random

from playwright.sync_api import Error

from tests.browser.table import settle, tap_at

PATIENCE_SECONDS = 20
WORDS = ["Nguyễn Thị Phương Thảo", "Lan", "7", "0", " ", "<b>An</b>", "9" * 30, "Minh"]

# Everything that a finger could reach, with a scroll if need be. A card shows its left edge.
REACHABLE = """() => {
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    window.spotOn = control => {
        const {left, top, width, height} = control.getBoundingClientRect();
        return [width / 2, 12].map(x => ({x: left + x, y: top + height / 2}))
            .find(({x, y}) => control.contains(document.elementFromPoint(x, y)));
    };
    const isOffScreen = ({top, bottom}) => top < 0 || bottom > innerHeight;
    window.reachable = [...scope.querySelectorAll("a[href], button, label, summary, input")]
        .filter(it => !it.closest("details:not([open]) > :not(summary)"))
        .filter(it => it.getClientRects().length)
        .filter(it => !it.matches(":disabled, [inert] *, [download]"))
        .filter(it => spotOn(it) || isOffScreen(it.getBoundingClientRect()));
    return reachable.map(it => ({
        label: (it.ariaLabel || it.textContent || it.tagName).trim().slice(0, 40),
        isField: it.matches("input:is([type=text], [type=number], :not([type])):read-write"),
        isInviting: it.matches(".btn-gold, .btn-primary, [data-playable=true], .xito-choice *,"
            + " .pad button"),
    }));
}"""
REACH = """index => {
    reachable[index].scrollIntoView({block: "nearest"});
    return spotOn(reachable[index]);
}"""

# What the page shows, and what the server says just afterwards, as [shown, true] pairs.
BALANCES = """async () => {
    const number = it => Number(it.textContent.replace("−", "-").replace(/[^-\\d]/g, ""));
    const all = selector => [...document.querySelectorAll(selector)].map(number);
    const sorted = numbers => numbers.sort((a, b) => a - b);
    const get = async path => (await fetch(`api/${path}`)).json();
    const [, page, id] = location.hash.split("/");
    const wallet = all(".wallet-chips"), seat = all("[data-slot=bottom] .seat-plate .coins");
    const totals = all(".sheet-totals .sheet-net"), found = {};
    const {me} = await get("session");
    if (wallet.length) found.wallet = [wallet[0], me?.chips];
    if (page === "sheet" && totals.length) {
        const {scores} = await get(`sheets/${id}`);
        const truth = scores?.players.map(({id}) => scores.totals[id] ?? 0) ?? [];
        found.sheet = [sorted(totals), sorted(truth)];
    }
    if (page === "t" && seat.length) {
        const socket = new WebSocket(`api/tables/${id}/socket`);
        const {table, view} = await new Promise(done => {
            socket.onmessage = ({data}) => done(JSON.parse(data));
            socket.onclose = () => done({});
        });
        socket.close();
        const mine = table?.seats.find(({player}) => player === me?.id);
        const inPlay = view && !view.result ? view.seats?.[view.seat]?.stack : undefined;
        // Somebody who waits for a bot's place sees the bot there.
        const isWaiting = table?.seats.some(it => it !== mine && it.position === mine?.position);
        if (mine && !isWaiting) found.seat = [seat[0], inPlay ?? mine.chips];
    }
    return found;
}"""


class ClumsyPlayer:
    """`links` are where the player is brought back to. `story` says what they have done."""

    def __init__(self, page, cable, links, seed):
        self.page, self.cable, self.links, self.rng = page, cable, links, Random(seed)
        self.story = []
        page.on("load", lambda _: self.story.append("  the page loads"))
        page.on("dialog", self.answer)

    def answer(self, question):
        self.story.append(f"  the browser asks: {question.type}")
        question.accept()

    def act(self):
        weights = {
            self.tap: 20,
            self.tap_twice: 6,
            self.go_back: 2,
            self.reload: 1,
            self.rotate: 1,
            self.lose_or_find_signal: 6 if self.cable.is_cut else 1,
        }
        (action,) = self.rng.choices(list(weights), list(weights.values()))
        self.story.append(f"{action.__name__} at {self.page.url.partition('#')[2]}")
        try:
            action()
        except Error as error:
            if not re.search("context was destroyed|net::ERR_|interrupted by", error.message):
                raise
        if not self.page.url.startswith(self.cable.url):
            self.follow(self.rng.choice(self.links))

    def follow(self, link):
        self.story.append(f"follow {link}")
        self.cable.mend()
        self.page.goto(self.cable.url + link)
        # An unsaved game may make the page ask first, and the next taps answer that.
        self.check_way_on()

    def tap(self, times=1):
        if self.rng.random() < 0.8:
            settle(self.page)
        controls = self.page.evaluate(REACHABLE)
        if not controls:
            return
        weights = [8 if control["isInviting"] else 1 for control in controls]
        (index,) = self.rng.choices(range(len(controls)), weights)
        self.story.append(f"  on {controls[index]['label']}")
        if spot := self.page.evaluate(REACH, index):
            tap_at(self.page, spot, times)
        if controls[index]["isField"]:
            self.page.keyboard.insert_text(self.rng.choice(WORDS))

    def tap_twice(self):
        self.tap(times=2)

    def go_back(self):
        self.page.evaluate("history.back()")
        self.page.wait_for_timeout(100)

    def reload(self):
        # A page that is leaving answers no script, so nothing else is tried until it has loaded.
        with self.page.expect_event("load", timeout=PATIENCE_SECONDS * 1000):
            self.page.evaluate("setTimeout(() => location.reload())")

    def rotate(self):
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": size["height"], "height": size["width"]})

    def lose_or_find_signal(self):
        if self.cable.is_cut:
            self.find_signal()
        else:
            self.cable.cut()

    def find_signal(self):
        self.cable.mend()
        with suppress(Error):
            self.page.evaluate("dispatchEvent(new Event('online'))")

    def check(self):
        """With the network back, the page must soon offer a way on and show the true balances."""
        if self.cable.is_cut:
            self.find_signal()
        self.check_way_on()
        self._wait_until("a shown balance differs from the server's", self._compare_balances)

    def check_way_on(self):
        self._wait_until("the screen has no way on", self._find_way_on)

    def _find_way_on(self):
        labels = [control["label"] for control in self.page.evaluate(REACHABLE)]
        text = self.page.inner_text("body")
        is_waiting = re.search("Rolling out|Reconnecting|Đang trải chiếu|Đang nối lại", text)
        return bool(labels) and not is_waiting, text

    def _compare_balances(self):
        found = self.page.evaluate(BALANCES)
        return all(shown == truth for shown, truth in found.values()), found

    def _wait_until(self, fault, look):
        deadline, seen = time.monotonic() + PATIENCE_SECONDS, None
        while time.monotonic() < deadline:
            try:
                is_well, seen = look()
            except Error as error:
                is_well, seen = False, error.message
            if is_well:
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"{fault} at {self.page.url}: {seen}")
