from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.conftest import LAN_HOST

NAMES = ["An", "Bình", "Chi", "Dũng"]
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++)"


def tap(scope, *names):
    for name in names:
        scope.get_by_role("button", name=name, exact=True).click()


def fill_names(page, label):
    for place, name in enumerate(NAMES, 1):
        page.get_by_label(f"{label} {place}").fill(name)


def poll(page):
    """Saves the wait for the page's own timer."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expect_totals(page, *lines):
    expect(page.locator(".sheet-totals li")).to_have_text(list(lines))


def test_an_evening_with_a_follower(server, new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(server.url)
    page.get_by_role("link", name="Score sheet").click()
    fill_names(page, "Name")
    page.get_by_label("Popular").check()
    check_page(page)
    tap(page, "Start scoring")

    expect(page.get_by_role("button", name="Save")).to_be_in_viewport(ratio=1)
    page.evaluate(COUNT_TAPS)
    tap(page, "Bình", "3", "10", "1", "Save")
    expect_totals(page, "Bình +19", "Dũng −1", "An −3", "Chi −15")
    assert page.evaluate("taps") == 5
    last = page.get_by_role("region", name="Last game")
    expect(last).to_contain_text("Played no card (cóng)")

    tap(page, "An", "2", "5", "4", "2s left", "Bình holds a 2 ×2", "Quad left", "Chi holds a quad")
    tap(page, "Báo 1 foul", "Dũng fouled", "Chặt")
    check_page(page)
    tap(page, "Dũng chopped Chi", "Save")
    expect(last).to_contain_text("Báo 1 foul: pays for the 5 cards that Chi holds")
    expect_totals(page, "An +23", "Bình +9", "Dũng +3", "Chi −35")
    tap(page, "Share")
    check_page(page)
    follower = new_page(locale="vi")
    follower.goto(page.get_by_label("Read-only link").input_value())
    tap(page, "Close")
    expect_totals(follower, "An +23", "Bình +9", "Dũng +3", "Chi −35")
    expect(follower.get_by_role("button", name="Ghi")).to_have_count(0)
    check_page(follower)

    tap(page, "Players")
    page.get_by_role("group", name="Chi").get_by_label("Left").check()
    page.get_by_label("New player's name").fill("=1+1")
    tap(page, "Add", "Rename An")
    page.get_by_label("Name", exact=True).fill("Ân")
    tap(page, "Save name")
    check_page(page)
    tap(page, "Close")
    page.get_by_label("Sâm blocked").check()
    tap(page, "=1+1", "Dũng", "Save")
    expect_totals(page, "Dũng +63", "Ân +23", "Bình +9", "Chi Left −35", "=1+1 −60")
    tap(page, "Undo", "Put back")
    expect(last).to_contain_text("Blocked sâm, for 3 opponents")
    tap(page, "Undo")

    games = page.get_by_role("region", name="Games")
    games.get_by_role("button", name="Bình won").click()
    tap(games, "Correct")
    check_page(page)
    tap(page.get_by_role("dialog"), "Chi Cóng", "9", "Save")
    expect_totals(follower, "Ân +23", "Bình +3", "Dũng +3", "=1+1 0", "Chi Ra về −29")
    expect(follower.get_by_role("region", name="Chốt sổ").get_by_role("listitem")).to_have_text(
        ["Chi trả Ân 23", "Chi trả Bình 3", "Chi trả Dũng 3"]
    )
    check_page(page)
    with follower.expect_download() as download:
        follower.get_by_role("link", name="Tải CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith("Ván,Người chơi,Kết quả,Ân,")
    page.goto(f"{server.url}#/sheets")
    expect(page.get_by_role("link", name="Ân, Bình")).to_contain_text("2 games")

    page.get_by_role("link", name="Ân, Bình").click()
    tap(page, "Edit the stake and rules")
    page.get_by_label("Stake (points for each card)").fill("10")
    tap(page, "Save and rescore")
    expect_totals(page, "Ân +230", "Bình +30", "Dũng +30", "=1+1 0", "Chi Left −290")
    tap(page, "Change back")
    expect_totals(page, "Ân +23", "Bình +3", "Dũng +3", "=1+1 0", "Chi Left −29")
    tap(page, "Delete sheet")
    tap(page.get_by_role("dialog"), "Delete sheet")
    expect(page.get_by_role("heading", name="Start a sheet")).to_be_visible()
    expect(page.get_by_role("link", name="Ân, Bình")).to_have_count(0)
    poll(follower)
    expect(follower.get_by_text("Sổ này đã bị xoá")).to_be_visible()


def test_entries_wait_out_a_lost_connection_and_count_once(server, new_page):
    page = new_page(locale="vi")
    page.goto(f"http://{LAN_HOST}:{server.port}/#/sheets")
    fill_names(page, "Tên")
    tap(page, "Bắt đầu ghi", "An", "1", "2", "3")
    # The server takes the first game, but its answer is lost.
    page.route("**/api/**", lambda route: route.abort())
    with page.expect_request("**/changes") as sent:
        tap(page, "Ghi")
    taken = page.request.post(
        sent.value.url.replace(LAN_HOST, "127.0.0.1"), data=sent.value.post_data
    )
    assert taken.json()["scores"]["version"] == 1
    tap(page, "Bình", "1", "1", "1", "Thối 2", "Chi thối 2 ×2", "Ghi")
    tap(page, "Chi", "4", "4", "4", "Ghi")

    page.reload()
    expect(page.get_by_text("3 mục chờ gửi")).to_be_visible()
    games = page.get_by_role("region", name="Các ván")
    expect(games.get_by_text("Đang chờ gửi")).to_have_count(3)
    page.unroute("**/api/**")
    expect_totals(page, "Chi +10", "An +2", "Bình −5", "Dũng −7")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("nhiều hơn số lá")
    check_page(page)

    tap(page, "Sửa")
    tap(page.get_by_role("dialog"), "Chi 1 lá", "2", "Ghi")
    expect_totals(page, "Bình +19", "An +1", "Dũng −8", "Chi −12")
    expect(games.get_by_role("listitem").nth(1)).to_contain_text("Bình về nhất")
    tap(page, "An", "10", "1", "1", "Chặt", "Bình chặt An", "Ghi")
    expect(page.get_by_role("alert")).to_contain_text("Người bị cóng")
    tap(page, "Bỏ")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(games.get_by_role("listitem")).to_have_count(3)

    tap(page, "Ghi ở máy khác")
    link = page.get_by_label("Đường dẫn của người giữ sổ").input_value()
    other, addresses = new_page(), []
    other.on("request", lambda request: addresses.append(request.url))
    other.goto(link)
    expect(other).to_have_url(page.url)
    # Both phones enter the same game, and the first one has another that the second lacks.
    page.route("**/api/**", lambda route: route.abort())
    tap(page, "Đóng", "Dũng", "1", "1", "1", "Ghi", "An", "2", "2", "2", "Ghi")
    tap(other, "Dũng", "1", "1", "1", "Save")
    expect_totals(other, "Bình +18", "An 0", "Dũng −5", "Chi −13")
    page.unroute("**/api/**")
    poll(page)
    tap(page.locator(".sheet-refusal", has_text="Dũng về nhất"), "Bỏ")
    # A correction stays with its game when a later one arrives.
    tap(other.get_by_role("region", name="Last game"), "Correct")
    tap(page.locator(".sheet-refusal", has_text="An về nhất"), "Vẫn ghi")
    expect_totals(page, "Bình +16", "An +6", "Dũng −7", "Chi −15")
    poll(other)
    expect_totals(other, "Bình +16", "An +6", "Dũng −7", "Chi −15")
    tap(other.get_by_role("dialog"), "Chi 1 left", "2", "Save")
    expect_totals(other, "Bình +16", "An +6", "Dũng −6", "Chi −16")
    assert not any(link.rpartition("/")[2] in address for address in addresses)
