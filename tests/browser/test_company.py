"""Friends at one table: chat, invitations, spectators and the host."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.conftest import LAN_HOST
from tests.browser.table import (
    SCREENS,
    TablePage,
    cards_in,
    deal,
    double_tap,
    play_to_the_end,
    read_chips,
    settle,
    sit_together,
)

MARKUP = "<b>Tết</b> & <img src=x>"
LONG_NAME = "Nguyễn Thị Thu Hường"


@pytest.fixture
def server(start_server):
    return start_server(seed=1)


@pytest.fixture
def meet(server, new_page):
    """Opens a table, and seats everybody. The first is the host."""

    def seat_people(game, *names, **settings):
        people = [TablePage(new_page(), server, name) for name in names]
        return sit_together(people, game, **settings)

    return seat_people


def press(page, *labels):
    """Taps each button in turn, in the dialog if one is open."""
    for label in labels:
        dialog = page.get_by_role("dialog")
        scope = dialog if dialog.count() else page
        scope.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first.click()


def say(page, text):
    page.get_by_label("Your message").fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_role("log", name="Messages")).to_contain_text(text)


def tap_person(viewer, name):
    viewer.seat(name).get_by_role("button").click()
    viewer.dialog.get_by_role("button", name=f"Options for {name}").click()


def raise_keyboard(page, *, top, height):
    """As on an iPhone, where the keyboard pans the page and leaves a strip of it in sight."""
    page.evaluate(
        """strip => {
            for (const [name, value] of Object.entries(strip))
                Object.defineProperty(visualViewport, name, {value, configurable: true});
            visualViewport.dispatchEvent(new Event("resize"));
        }""",
        {"offsetTop": top, "height": height},
    )


def test_a_whole_game_with_an_invitation_and_chat_over_plain_http(open_server, new_page):
    url = open_server.url.replace("127.0.0.1", LAN_HOST)
    an = TablePage(new_page(), open_server, "An")
    binh = TablePage(new_page(), open_server, "Bình", is_member=True)
    # An got his cookie at loopback, and takes it along. Bình arrives as a stranger.
    [cookie] = an.page.context.cookies()
    an.page.context.add_cookies([{**cookie, "domain": LAN_HOST}])
    an.open_table("xito", rules={"checking": True})
    an.page.goto(f"{url}?t={an.code}")
    assert an.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]

    press(an.page, "Invite")
    expect(an.dialog.get_by_text(an.code, exact=True)).to_be_visible()
    expect(an.dialog.get_by_role("img", name="QR code")).to_be_visible()
    check_page(an.page)
    press(an.page, "Copy link", "Close", "Chat")
    an.page.get_by_label("Your message").press("Control+V")
    link = an.page.get_by_label("Your message").input_value()
    assert link == f"{url}?t={an.code}"

    binh.page.goto(link)
    expect(binh.dialog.locator(".rule-differences")).to_contain_text("Checking allowed")
    binh.dialog.get_by_label("Your name").fill("Bình")
    binh.confirm_buy_in()
    say(an.page, "Chào em")
    expect(binh.seat("An")).to_contain_text("Chào em")
    press(an.page, "Close")

    deal(an, binh)
    play_to_the_end(an, binh)
    for person in (an, binh):
        expect(person.page.locator(".top-bar")).to_have_attribute("data-mark", "seeded")
    nets = an.nets()
    press(binh.page, "Menu")
    binh.dialog.locator("summary", has_text="This sitting so far").click()
    names = binh.dialog.locator("tbody .name").all_text_contents()
    cells = binh.dialog.locator("tbody td").all_inner_texts()
    assert dict(zip(names, map(read_chips, cells[1::2]), strict=True)) == nets
    assert cells[::2] == ["1/1", "0/1"]
    check_page(binh.page)
    press(binh.page, "Last game", "Replay")
    expect(binh.dialog.locator(".mat-board").get_by_title("Bình")).to_be_visible()


def test_chat_is_translated_counted_muted_and_reported(server, meet):
    an, huong = meet("samloc", "An", LONG_NAME)
    press(huong.page, "Menu", "Tiếng Việt", "Đóng")
    press(an.page, "Chat")
    say(an.page, MARKUP)
    press(an.page, "Good luck!", "Close")
    expect(huong.seat("An")).to_contain_text("Chúc may mắn!")
    expect(an.seat("An")).to_contain_text("Good luck!")
    press(huong.page, "Trò chuyện, 2 tin chưa đọc")
    expect(huong.dialog.get_by_role("listitem")).to_contain_text([MARKUP, "Chúc may mắn!"])
    press(huong.page, "Tuỳ chọn cho tin của An", "Báo cáo")
    expect(huong.page.get_by_text("cho người quản lý")).to_be_visible()
    assert MARKUP in server.admin("reports").stdout
    check_page(huong.page)

    press(huong.page, "Vỗ tay", "Đóng")
    applause = an.seat(LONG_NAME).get_by_role("img", name="Applause")
    expect(applause).to_be_visible()
    expect(huong.page.get_by_role("button", name="Trò chuyện", exact=True)).to_be_visible()
    tap_person(an, LONG_NAME)
    an.dialog.get_by_label(f"Mute {LONG_NAME}").check()
    expect(applause).to_be_hidden()

    an.page.set_viewport_size(SCREENS[-1])
    an.page.reload()
    lines = an.page.get_by_role("complementary", name="Chat").get_by_role("listitem")
    expect(lines).to_have_count(2)
    press(an.page, "1 muted")
    expect(lines).to_have_count(3)
    check_page(an.page)
    press(an.page, "Menu")
    an.dialog.get_by_text("Sound, display and chat").click()
    an.dialog.get_by_label("Mute everybody").check()
    an.page.reload()
    expect(lines).to_have_count(2)


def test_a_spectator_sees_public_cards_chats_and_takes_a_free_seat(server, new_page, friend):
    an, binh = TablePage(new_page(), server, "An"), friend(server, "Bình")
    sit_together([an, binh], "xito", seats=3)
    deal(an, binh)
    chi = TablePage(new_page(), server, "Chi", is_member=True)
    chi.visit(an.code)
    press(chi.page, "Close")
    view = binh.latest()["view"]
    held = view["seats"][view["seat"]]
    hands = {"An": cards_in(an.seat("An")), "Bình": held["down"] + held["up"]}
    for name, (down, up) in hands.items():
        assert down != "??"
        assert cards_in(chi.seat(name)) == ["??", up]
    expect(chi.page.get_by_role("button", name="checked without your")).to_be_visible()

    press(chi.page, "Chat")
    chi.dialog.get_by_label("Your name").fill("Chi")
    press(chi.page, "Chat under this name")
    say(chi.page, "Cho em chơi với")
    press(an.page, "Chat, 1 unread", "Close", "Menu")
    expect(an.dialog).to_contain_text("1 watching")
    press(chi.page, "Close")
    chi.sit()
    expect(an.dialog).not_to_contain_text("watching")
    press(an.page, "How to play")
    expect(an.dialog.locator("[data-card]").first).to_be_visible()
    check_page(an.page)
    press(an.page, "Close")

    play_to_the_end(an, binh)
    deal(an, binh, chi, label="Next game")
    expect(chi.page.locator(".top-bar")).to_have_attribute("data-mark", "seeded")


def test_the_chat_gives_way_to_a_turn_and_every_way_out_asks_first(server, new_page):
    an = TablePage(new_page(viewport=SCREENS[0]), server, "An")
    page, turn = an.page, an.dialog.get_by_role("button", name="Your turn")
    an.open_table("samloc", seats=2, turn_seconds=120)
    binh = TablePage(new_page(), server, "Bình")
    binh.visit(an.code)
    binh.sit()
    an.tap("Start")
    press(page, "Chat")
    page.get_by_label("Your message").fill("Năm nay")
    raise_keyboard(page, top=300, height=340)
    expect(turn).to_have_count(0)
    binh.tap("Start")
    expect(an.dialog).to_have_count(0)
    press(page, "Chat")
    expect(turn.get_by_role("timer")).to_have_text(re.compile(r"^\d+$"))
    for control in (turn, page.get_by_label("Your message")):
        box = control.bounding_box()
        assert 300 <= box["y"] <= 640 - box["height"]
    turn.click()
    raise_keyboard(page, top=0, height=640)
    an.tap("No sâm")
    press(page, "Chat")
    expect(page.get_by_label("Your message")).to_have_value("Năm nay")

    # This link is the tab's first page, as it is for those who come from a chat app.
    page.evaluate("history.back()")
    expect(an.dialog).to_have_count(0)
    for way_out in ("history.back()", "location.hash = '#/lobby'", "history.go(-2)"):
        page.wait_for_function("() => history.state.isSpare")
        page.evaluate(way_out)
        expect(an.dialog).to_contain_text("This game still counts")
        press(page, "Stay")
        assert page.url.endswith(an.code)
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    page.get_by_role("link", name="Back to home").click()
    check_page(page)
    press(page, "Keep my seat")
    expect(binh.seat("An")).to_contain_text("Offline")
    page.go_back()
    expect(an.hand).to_be_visible()
    page.go_back()
    press(page, "Leave anyway")
    expect(binh.seat("An")).to_contain_text("Leaving")
    expect(an.stage).to_have_count(0)


def test_a_tap_neither_closes_a_new_dialog_nor_goes_through_its_backdrop(server, new_page):
    an = TablePage(new_page(has_tap_guard=True, has_touch=True), server, "An")
    an.open_table("samloc")
    double_tap(an.page.get_by_role("button", name="Menu"))
    expect(an.dialog).to_contain_text("Sit out")
    settle(an.page)
    # The backdrop, just over the back arrow, which would ask about leaving.
    an.page.touchscreen.tap(26, 22)
    expect(an.dialog).to_have_count(0)


def test_the_host_changes_the_rules_removes_a_player_and_hands_over(meet):
    an, binh, chi = meet("samloc", "An", "Bình", "Chi")
    press(an.page, "Menu", "Table settings")
    an.dialog.get_by_text("More rules").click()
    an.dialog.get_by_label("Time for a turn").fill("45")
    check_page(an.page)
    press(an.page, "Apply")
    expect(binh.page.get_by_text(re.compile("The host changed the table.*45"))).to_be_visible()
    press(binh.page, "Menu")
    expect(binh.dialog.get_by_role("listitem").last).to_contain_text("45")
    expect(binh.dialog.get_by_role("button", name="Table settings")).to_have_count(0)
    press(binh.page, "Close")
    tap_person(binh, "Chi")
    expect(binh.dialog.get_by_role("link", name="See profile")).to_be_visible()
    expect(binh.dialog.get_by_role("button", name="Remove")).to_have_count(0)

    an.leave()
    expect(binh.page.get_by_text("You are now the host.")).to_be_visible()
    expect(chi.page.get_by_text("Bình is now the host.")).to_be_visible()
    check_page(binh.page)
    press(binh.page, "Remove from table")
    expect(binh.dialog).to_contain_text("Remove Chi?")
    expect(chi.seat("Chi")).to_be_visible()
    press(binh.page, "Remove from table")
    expect(chi.dialog).to_contain_text("The host has removed you")
    expect(binh.seat("Chi")).to_have_count(0)
    check_page(chi.page)
    press(chi.page, "Close")
    expect(chi.button("Take a seat").or_(chi.button("Sit here"))).to_have_count(0)
