"""History, chips, replays, profiles and leaderboards, after games played over real sockets."""

import asyncio
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import accumulate, combinations
from random import Random
from statistics import correlation
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from chieubai.features.accounts.queries import register
from chieubai.features.ratings.updating import add_results
from chieubai.store.database import SQLITE_FILE, Database
from tests.browser.checks import check_page
from tests.browser.conftest import LAN_HOST
from tests.browser.table import SCREENS, boxes, cards_in, overlap, read_chips, resize
from tests.support.client import Player, next_deal, play_game
from tests.support.ratings import folded, sign_up
from tests.support.serve import hide_numba
from tests.support.server import Server

MARKUP = "<img src=x>&amp;WWWW"
XITO_DEAL = ["As Ah Ad 9c 7c", "Ks Kh Qd 8c 7d"]
MORE_THAN_A_PAGE = 32


async def play_an_evening(server):
    an, binh, leaver = people = [Player(server) for _ in range(3)]
    for person, name in zip(people, ("An", MARKUP, "Chi"), strict=True):
        person.id = (await person.call("POST", "api/guests", {"name": name}))["id"]

    first = await an.open_table("xito", seats=2, stake=10)
    tabs = first, await binh.join(first.code)
    await next_deal(*tabs)
    await tabs[0].move("bet 20")
    await tabs[1].move("fold")
    await first.sync()
    folded, nets = first.table["deal"]["id"], [first.view["result"]["net"][0]]
    for seed in range(MORE_THAN_A_PAGE - 2):
        for tab in tabs:
            await tab.ask("rebuy", to=tab.table["buy_in"]["usual"])
        nets.append((await play_game(*tabs, seed=seed))["net"][first.view["seat"]])
    await first.do("leave")

    samloc = await an.open_table("samloc", seats=4, bots=2)
    await play_game(samloc, await leaver.join(samloc.code))
    await samloc.do("leave")
    await leaver.call("DELETE", "api/me", {})
    crowd = await binh.open_table("xito", seats=6, bots=5)
    await crowd.until(lambda: crowd.view)
    await crowd.play_out(Random(1))

    evening = SimpleNamespace(
        server=server,
        an=an,
        binh=binh,
        folded=folded,
        xito_nets=nets,
        samloc=samloc.table["deal"]["id"],
        samloc_views=[told["view"] for told in samloc.messages if told.get("view")],
        crowded=crowd.table["deal"]["id"],
        wallet=(await an.me())["chips"],
    )
    for person in people:
        person.cookies = [{"name": it.key, "value": it.value} for it in person.http.cookie_jar]
        await person.close()
    return evening


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    # The coach would review every game that is looked at. It has tests of its own.
    options = {"deals": [XITO_DEAL], "invite_only": False, "prepare": hide_numba}
    server = Server(tmp_path_factory.mktemp("server"), seed=1, **options)
    try:
        # Playwright holds this thread's event loop.
        with ThreadPoolExecutor(1) as other_thread:
            yield other_thread.submit(asyncio.run, play_an_evening(server)).result()
    finally:
        server.kill()
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def look(evening, new_page):
    """Opens a page over plain HTTP, as one of the evening's players or as a stranger."""
    url = f"http://{LAN_HOST}:{evening.server.port}/"

    def open_as(person, link, **options):
        page = new_page(**options)
        if person:
            page.context.add_cookies([{**cookie, "url": url} for cookie in person.cookies])
        page.goto(url + link)
        return page

    return open_as


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def test_history_and_chips_go_back_to_the_first_game(evening, look):
    page = look(evening.an, "#/history")
    rows = page.locator(".past-row")
    expect(rows).to_have_count(30)
    expect(rows.first).to_contain_text(re.compile("Sâm lốc.*Anonymous player"))
    expect(rows.first).not_to_contain_text("rated")
    expect(rows.nth(1)).to_contain_text(f"ratedwith {MARKUP}")
    check_page(page)
    tap(page, "Show older")
    expect(rows).to_have_count(MORE_THAN_A_PAGE)
    expect(page.get_by_role("button", name="Show older")).to_have_count(0)
    nets = [read_chips(text) for text in rows.locator(".past-net").all_inner_texts()]
    assert nets[:0:-1] == evening.xito_nets
    expect(rows.last).to_have_attribute("href", f"#/g/{evening.folded}")

    tap(page, "Chips", "link")
    expect(rows.first).to_contain_text(f"Back to the walletWallet {evening.wallet:,} · tables 0")
    check_page(page)
    tap(page, "Show older")
    expect(rows.last).to_contain_text("Welcome giftWallet 10,000 · tables 0+10,000")
    count, oldest = rows.count(), page.locator("a.past-row").last
    oldest.scroll_into_view_if_needed()
    place = oldest.bounding_box()
    assert page.evaluate("scrollY") > 1000
    for go_back in (page.go_back, lambda: tap(page, "Back", "link")):
        oldest.click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Xì tố replay")
        tap(page, "Game log")
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.get_by_role("heading", level=1)).to_contain_text("Xì tố replay")
        tap(page, "Game log")
        tap(page, "Close")
        go_back()
        expect(rows).to_have_count(count)
        expect(oldest).to_be_in_viewport()
        assert oldest.bounding_box() == place


def test_a_visitor_is_told_why_there_is_nothing_to_see(look):
    page = look(None, "#/history", locale="vi-VN")
    expect(page.get_by_text("Chưa có ván nào.")).to_be_visible()
    expect(page.get_by_role("link", name="Đăng nhập")).to_have_attribute("href", "#/account")
    check_page(page)
    tap(page, "Xếp hạng", "link")
    expect(page.get_by_text("Chưa ai lên bảng.")).to_be_visible()
    expect(page.get_by_text("Ván có máy không tính hệ số.")).to_be_visible()
    for missing in ("#/g/NOSUCHGAME", "#/p/999", "#/leaders/chess"):
        page.evaluate("link => location.hash = link", missing)
        expect(page.get_by_text("Không tìm thấy trang này.")).to_be_visible()
        page.go_back()
        expect(page.get_by_text("Chưa ai lên bảng.")).to_be_visible()


def qualify(db, *guests):
    """Each makes an account and beats two more account holders."""
    others = sign_up(db, 2)
    for guest in guests:
        register(db, guest, f"guest{guest}", "hash")
        add_results(db, [folded(guest, other) for other in others])


def test_the_profile_and_the_leaderboard_agree_with_the_games(evening, look):
    page = look(evening.an, f"#/p/{evening.an.id}")
    expect(page.get_by_role("region", name="Sâm lốc", exact=True)).to_contain_text("No rating yet")
    xito, nets = page.get_by_role("region", name="Xì tố", exact=True), evening.xito_nets
    games, _, net, _, rank, _ = xito.locator("dd").all_inner_texts()
    assert (int(games), read_chips(net)) == (len(nets), sum(nets))
    totals = list(accumulate(nets, initial=0))
    told = re.findall(r"[−+]?[\d,]*\d", xito.get_by_role("img").get_attribute("aria-label"))
    assert [read_chips(each) for each in told] == [min(totals), max(totals), totals[-1]]
    points = xito.locator("polyline").get_attribute("points").split()
    depths = [float(point.split(",")[1]) for point in points]
    assert correlation(totals, depths) == pytest.approx(-1)
    assert rank == "–"
    expect(xito).to_contain_text("To be listed: make an account and meet 3 more account holders.")
    expect(page.get_by_text("1,000 is breaking even")).to_be_visible()
    check_page(page)

    with closing(Database(evening.server.data / SQLITE_FILE)) as database:
        database.write_now(lambda db: qualify(db, evening.an.id, evening.binh.id))
    page.reload()
    expect(xito.locator("dd").last).to_have_text("33")
    expect(xito).not_to_contain_text("To be listed")
    *_, rating, rank, _ = xito.locator("dd").all_inner_texts()
    tap(page, "Xì tố leaderboard", "link")
    rows = page.locator(".past-row")
    expect(rows).to_have_count(2)
    expect(rows.nth(int(rank) - 1)).to_contain_text(f"An33 rated games · youRating {rating}")
    for told in ("1,000 is breaking even", "Account holders with at least 30 rated games"):
        expect(page.get_by_text(told)).to_be_visible()
    check_page(page)
    rows.filter(has_text=MARKUP).click()
    expect(page.get_by_role("heading", level=2)).to_have_text(MARKUP)
    check_page(page)


def test_a_replay_shows_each_viewer_only_their_own_hidden_cards(evening, look):
    for person, own in [(evening.an, {"As"}), (evening.binh, {"Ks"}), (None, set())]:
        page = look(person, f"#/g/{evening.folded}")
        words = page.get_by_role("list", name="At this step")
        for told in ("are dealt", "An bets 20", f"{MARKUP} folds", "The game is over"):
            expect(words).to_contain_text(told)
            assert set(cards_in(page)) == {"Ah", "Kh", "??", *own}
            page.keyboard.press("ArrowRight")
        expect(page.get_by_role("region", name="Result")).to_contain_text(MARKUP)
    check_page(page)


def test_a_samloc_replay_steps_by_button_slider_key_and_clock(evening, look):
    page = look(evening.an, f"#/g/{evening.samloc}")
    slider, hand = page.get_by_role("slider"), page.get_by_role("figure", name="Your hand")
    start, end = evening.samloc_views[0], evening.samloc_views[-1]
    expect(page.locator(".mat-board")).to_contain_text("Anonymous player")
    assert cards_in(page.locator(".replay-hand")) == start["hand"]
    assert set(cards_in(page)) == {"??", *start["hand"]}
    check_page(page)

    last = int(slider.get_attribute("max"))
    tap(page, "Last step")
    nets = page.locator(".result-net").all_inner_texts()
    assert [read_chips(net) for net in nets] == sorted(end["result"]["net"], reverse=True)
    tap(page, "Previous step")
    assert cards_in(hand) == end["hand"]
    tap(page, "Game log")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(len(end["log"]))
    check_page(page)
    page.keyboard.press("Escape")
    tap(page, "First step")
    tap(page, "Next step")
    expect(slider).to_have_value("1")
    slider.fill(str(last - 1))
    slider.press("ArrowLeft")
    expect(slider).to_have_value(str(last - 2))
    tap(page, "Play")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_six_seats_fit_every_screen(evening, look):
    page = look(evening.binh, f"#/g/{evening.crowded}")
    tap(page, "Last step")
    tap(page, "Previous step")
    for screen in SCREENS:
        resize(page, screen)
        parts = boxes(page.locator(".mat-seat, .mat-dock"))
        assert len(parts) == 7
        assert not [pair for pair in combinations(parts, 2) if overlap(*pair)], screen
        assert page.evaluate("document.documentElement.scrollHeight") == screen["height"]


def test_the_link_is_copied_over_plain_http_and_the_record_verifies(evening, look, tmp_path):
    page = look(evening.an, f"#/g/{evening.samloc}")
    tap(page, "Share and download")
    check_page(page)
    assert page.evaluate("navigator.clipboard") is None
    tap(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    command, link = page.locator("code").inner_text().split(), page.url
    with page.expect_download() as download:
        tap(page, "Download the record", "link")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    assert json.loads(saved.read_text())["game"] == "samloc"
    done = subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, capture_output=True)
    assert (done.returncode, b"verified" in done.stdout) == (0, True), done

    page.goto("data:text/html,<input autofocus>")
    page.get_by_role("textbox").press("ControlOrMeta+V")
    expect(page.get_by_role("textbox")).to_have_value(link)
