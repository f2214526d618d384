"""What phones and chat apps do to a page: translate it, tag its link, and switch the screen off."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAN_HOST
from tests.browser.table import TablePage, deal, sit_together, take_turns

# As Chrome does it, but heedless of translate="no".
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const isWords = it => it.data.trim() && !it.parentElement.closest("svg, font");
    for (const text of texts.filter(isWords)) {
        const font = document.createElement("font");
        font.textContent = text.data;
        text.before(font);
        text.remove();
    }
}"""

COUNT_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
    locks.push({released: false, async release() { this.released = true }});
    return locks.at(-1);
};"""
HELD = "locks.filter(lock => !lock.released).length"


def test_a_translated_page_stays_true(server, new_page, friend):
    an, binh = sit_together([friend(server, name) for name in ("An", "Bình")], "xito")
    watchers = [TablePage(new_page(), server, name) for name in ("Chi", "Dũng")]
    translated, plain = watchers
    for watcher in watchers:
        watcher.visit(an.code)
    deal(an, binh)
    for watcher in watchers:
        watcher.see_deal(1)
    before = plain.chips("An")
    while not an.latest()["view"]["result"]:
        translated.page.evaluate(TRANSLATE)
        assert translated.stage.locator("font").count() > 3
        take_turns(an, binh)
        for watcher in watchers:
            watcher.catch_up(an)
        assert translated.centre.text_content() == plain.centre.text_content()
    assert translated.chips("An") == plain.chips("An") != before
    assert translated.seat("An").evaluate("it => it.translate") is False


def test_a_chat_apps_tag_is_not_passed_on(server, new_page):
    an = TablePage(new_page(), server, "An")
    an.open_table("samloc")
    an.page.goto(f"{server.url}?fbclid=IwAR0&utm_source=zalo#/t/{an.code}")
    with an.page.expect_request("**/api/qr") as qr:
        an.tap("Invite")
    link, address = f"{server.url}?t={an.code}", f"{server.url}#/t/{an.code}"
    expect(an.page.get_by_label("Link to the table")).to_have_value(link)
    assert (qr.value.post_data_json, an.page.url) == ({"text": link}, address)


def test_the_screen_stays_on_while_seated(server, new_page):
    page = new_page()
    page.add_init_script(COUNT_LOCKS)
    an = TablePage(page, server, "An")
    an.open_table("samloc")
    wait_for(page, f"{HELD} === 1")
    page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    wait_for(page, f"{HELD} === 1")
    an.leave()
    wait_for(page, f"{HELD} === 0")


@pytest.mark.usefixtures("painting")
def test_android_keeps_the_screen_on_over_plain_http_too(open_server, new_page):
    page = new_page(user_agent="Mozilla/5.0 (Linux; Android 12) Chrome/120")
    page.goto(f"http://{LAN_HOST}:{open_server.port}/")
    page.get_by_role("button", name="Play now").first.click()
    page.get_by_role("button", name="Deal me in").click()
    expect(page.locator("video")).to_have_js_property("videoWidth", 2)
    expect(page.locator("video")).to_have_js_property("paused", False)
    expect(page.locator("video")).to_be_in_viewport(ratio=1)


def wait_for(page, condition):
    """Playwright's own wait needs `eval`, which the content security policy forbids."""
    for _ in range(150):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    raise AssertionError(condition)
