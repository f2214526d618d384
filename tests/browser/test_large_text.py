"""What a grandparent meets off the mat, in the large mode and with the system's text doubled."""

from playwright.sync_api import expect

from tests.browser.legibility import LARGE_MODE, find_illegible, set_default_font_size
from tests.browser.table import deal, resize
from tests.browser.test_sheet import fill_names, tap
from tests.server.test_clubs import DECKS_OF_A_TABLE

SMALLEST = {"width": 320, "height": 454}
USUAL = {"width": 360, "height": 640}
NAME = "Nguyễn Thị Thu Hường"


def check_large_text(page):
    """The wider phone keeps its columns, which the smallest stacks."""
    for screen, pixels in ((USUAL, 16), (SMALLEST, 32), (SMALLEST, 16)):
        set_default_font_size(page, pixels)
        expect(page.locator("html")).to_have_css("font-size", f"{pixels}px")
        resize(page, screen)
        assert find_illegible(page, text=max(18, pixels * 0.75)) == [], (screen, pixels)


def test_from_the_invitation_to_the_score_sheet(start_server, new_page, friend):
    server, page = start_server(deals=DECKS_OF_A_TABLE), new_page(locale="vi-VN")
    host, other = friend(server, "Trần Văn Trường"), friend(server, "Bình")
    club = host.post("clubs", name="Nhà ngoại")["id"]
    token = host.post(f"clubs/{club}/invitation")["invitation"]
    other.post("club-invitations/accept", token=token)
    host.open_table("xito", seats=3, club=club, rules={"checking": True})
    other.visit(host.code)
    other.sit()
    deal(host, other)
    host.move("bet 11")
    other.move("fold")
    page.add_init_script(LARGE_MODE)

    def check(sign):
        page.get_by_text(sign).last.wait_for()
        check_large_text(page)

    page.goto(f"{server.url}#/invite/")
    page.get_by_label("Tên của bạn").fill(NAME)
    check_large_text(page)
    tap(page, "Vào chơi")
    page.get_by_text("Chơi một mình").wait_for()
    page.request.post(f"{server.url}api/club-invitations/accept", data={"token": token})
    check("Ngồi vào")

    page.goto(f"{server.url}#/t/{host.code}")
    page.get_by_role("button", name="Ngồi đây").first.click()
    form = page.get_by_role("dialog").locator("[type=submit]")
    form.wait_for()
    check_large_text(page)
    form.click()
    form.wait_for(state="detached")
    tap(page, "Tuỳ chọn")
    page.get_by_text("Âm thanh, hiển thị").click()
    check("không có sẵn giọng tiếng Việt")
    tap(page, "Tối nay")
    check("Những ván đáng nhớ")
    tap(page, "Đóng")

    page.goto(f"{server.url}#/rules/samloc")
    check("Lá nào lớn hơn?")
    page.goto(f"{server.url}#/sheets")
    fill_names(page, "Tên", [NAME, "Bình", "Chi"])
    check_large_text(page)
    tap(page, "Bắt đầu ghi", "Bình", "3", "10", "Ghi")
    check("Chốt sổ")
