"""A player who taps anything, taps twice, goes Back, reloads, turns the phone and loses signal.

Their line is at times slow, and at times loses an answer after the server has acted.
"""

import math
import re
import time
from collections import Counter
from contextlib import suppress
from random import Random

from playwright.sync_api import Error

from tests.browser.table import settle, tap_at

PATIENCE_SECONDS = 20
WORDS = ["Nguyễn Thị Phương Thảo", "Lan", "7", "0", " ", "<b>An</b>", "9" * 30, "Minh"]
LAG_SECONDS = 0.7
"""Longer than the tap guard's wait, so that a second tap gets through."""
BUSY = "[aria-busy=true]"
FAILED = re.compile("cannot be reached|Không kết nối được với máy chủ")
SENT_BEFORE = re.compile("earlier try did get through|Lần gửi trước đã tới")

MADE = {
    "player": "players",
    "event": "events",
    "club": "clubs",
    "sheet": "sheets",
    "invitation": "invitations WHERE kind = 'custom'",
    "backup": "admin_log WHERE action = 'backup'",
    **{
        reason: f"ledger WHERE account = 'wallet' AND reason = '{reason}'"
        for reason in ("gift", "top_up", "buy_in")
    },
}
"""The rows that one action must never add two of."""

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
    if (page === "e" && document.querySelector(".event-overview")) {
        found.event = [document.querySelector(".event-overview").dataset.state,
            (await get(`events/${id}`)).state];
    }
    if (page === "club" && document.querySelector(".club-head")) {
        const {name} = await get(`clubs/${id}`);
        found.club = [document.body.textContent.includes(name), true];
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

    def __init__(self, page, server, cable, links, seed):
        self.server = server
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
            self.tap_on_a_bad_line: 5,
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
        if not (control := self._choose()):
            return
        self._touch(control, times)
        if control["isField"]:
            self.page.keyboard.insert_text(self.rng.choice(WORDS))

    def _choose(self, label=None):
        controls = [it | {"index": index} for index, it in enumerate(self.page.evaluate(REACHABLE))]
        if label:
            return next((it for it in reversed(controls) if it["label"] == label), None)
        weights = [8 if control["isInviting"] else 1 for control in controls]
        return self.rng.choices(controls, weights)[0] if controls else None

    def _touch(self, control, times=1):
        self.story.append(f"  on {control['label']}")
        if spot := self.page.evaluate(REACH, control["index"]):
            tap_at(self.page, spot, times)

    def tap_on_a_bad_line(self):
        self.check()
        settle(self.page)
        if control := self._choose():
            self.do_despite(self.rng.choice(MISHAPS), control["label"])

    def do_despite(self, mishap, label):
        """One action, tried until the page stops saying that it failed. Returns what it made."""
        self.story.append(f"  with {mishap.__name__}")
        self._wait_for_answers()
        before = self._count()
        try:
            mishap(self, label)
        finally:
            self.cable.mend()
        self._wait_for_answers()
        made = +(self._count() - before)
        assert all(count == 1 for count in made.values()), f"one action made {dict(made)}"
        assert not (made and self._says(FAILED)), f"the page denies having made {dict(made)}"
        return set(made)

    def a_slow_answer(self, label):
        self.cable.lag = LAG_SECONDS
        self._tap_on(label)
        settle(self.page)
        if self.page.locator(BUSY).count():
            self._tap_on(label)

    def one_lost_answer(self, label):
        self._lose(1, label)

    def all_answers_lost(self, label):
        if self._lose(math.inf, label):
            self._tap_on(label)

    def an_edit_between_tries(self, label):
        if self._lose(math.inf, label):
            form = self.page.locator("form:has(.form-error)")
            if (fields := form.locator("input.input:read-write:visible")).count():
                typed = fields.first.input_value()
                fields.first.fill("70")
                if not form.evaluate("it => it.checkValidity()"):
                    fields.first.fill(typed)
                label = form.locator("[type=submit]").text_content()[:40]
                settle(self.page)
            self._tap_on(label)

    def _lose(self, answers, label):
        """Says whether the page then reports a failure."""
        self.cable.answers_to_lose = answers
        self._tap_on(label)
        self.page.wait_for_timeout(100)
        # A socket's command is sent again until it is answered, and never fails.
        self._wait_for_answers(or_until=self.cable.lost + 6)
        self.cable.mend()
        settle(self.page)
        return self._says(FAILED)

    def _tap_on(self, label):
        if control := self._choose(label):
            self._touch(control)

    def _count(self):
        counts = ", ".join(f"(SELECT count(*) FROM {rows})" for rows in MADE.values())
        return Counter(dict(zip(MADE, self.server.query(f"SELECT {counts}")[0], strict=True)))

    def _says(self, words):
        return bool(self.page.locator(".form-error, .toast").filter(has_text=words).count())

    def _wait_for_answers(self, or_until=math.inf):
        def look():
            busy = self.page.locator(BUSY).all_text_contents()
            return not busy or self.cable.lost >= or_until, busy

        self.page.wait_for_timeout(50)
        self._wait_until("a control stays busy", look)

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


MISHAPS = (
    ClumsyPlayer.a_slow_answer,
    ClumsyPlayer.one_lost_answer,
    ClumsyPlayer.all_answers_lost,
    ClumsyPlayer.an_edit_between_tries,
)
