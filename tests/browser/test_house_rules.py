"""A family's own rules: five at the village's Sâm lốc, another deck, and a set sent by link."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import SCREENS, TablePage, deal, double_tap, gathering, play_to_the_end
from tests.browser.test_lobby import choose, seated_at, tap, unfold_form

gather = pytest.fixture(gathering)

FIVE = {
    "An": "2c 3s 3c 4s 4c 8s 9d Td Jd Kc",
    "Nguyễn Thị Ngọc Bình": "5s 5c 5d 5h 3d 4d 8c 9c Qd As",
    "Chi": "6s 6c 6d 6h 3h 4h 8d Tc Qh 2d",
    "Dũng": "7s 7c 7d 7h 8h 9s Ts Js Qs Ks",
    "Út": "9h Th Jh Jc Qc Kd Kh Ac Ad 2s",
}


def test_five_fit_a_small_phone_and_their_chain_of_chops_is_explained(gather):
    table = {"seats": 5, "preset": "village"}
    people = gather("samloc", list(FIVE.values()), names=FIVE, unseen=[*FIVE][1:], **table)
    an, binh, chi, dung, ut = people
    deal(*people)
    binh.decline_sam()
    expect(an.seat(binh.name)).to_contain_text("Answered")
    for person in (an, chi, dung, ut):
        person.decline_sam()
    an.catch_up(ut)
    an.play("2c")
    for person, rank in zip((binh, chi, dung), "567", strict=True):
        person.play(" ".join(rank + suit for suit in "scdh"))
    expect(an.centre).to_contain_text("Chặt 3 of the chain! Dũng takes 600")
    an.check_layout()
    ut.move("pass")
    an.move("Pass")
    for person in (binh, chi):
        person.move("pass")
    dung.play("8h 9s Ts Js Qs Ks")

    assert an.payments()[:3] == [
        "An pays Bình 150 Beaten by four of a kind (chặt)",
        "Bình pays Chi 300 Beaten by chặt 2 of the chain: twice 15 is 30 stakes",
        "Chi pays Dũng 600 Beaten by chặt 3 of the chain: twice 30 is 60 stakes",
    ]
    assert an.nets() == {"Dũng": 1060, "Út": -200, binh.name: -210, "An": -240, "Chi": -410}
    check_page(an.page)


def test_a_deal_from_another_deck_is_checked_and_described(gather):
    rules = {"deck": 52, "choose_upcard": False}
    an, binh = gather("xito", unseen=["Bình"], preset="southern", rules=rules)
    deal(an, binh)
    expect(an.centre).to_contain_text("52 cards")
    expect(an.centre.get_by_role("img")).to_have_accessible_name(
        "Suits from the best down: hearts, diamonds, clubs, spades"
    )
    an.check_layout()
    play_to_the_end(an, binh)
    expect(an.page.locator(".top-bar")).to_have_attribute("data-mark", "seeded")
    tap(an.page, "Menu")
    tap(an.page, "How to play")
    expect(an.dialog).to_contain_text("52")


def test_a_set_is_saved_remembered_and_used_from_its_link(server, new_page):
    host, aunt = new_page(viewport=SCREENS[0]), new_page(viewport=SCREENS[0])
    host.goto(f"{server.url}#/lobby")
    tap(host, "New table")
    unfold_form(host)
    host.get_by_label("Your name").fill("An")
    choose(host, "Rules", "Village")
    choose(host, "Seats", "5")
    host.get_by_text("More rules and turn time").click()
    host.get_by_label("Frozen").fill("25")
    tap(host, "Keep these as your own set")
    host.get_by_label("Name of the set").fill("Luật nhà mình")
    tap(host, "Save")
    expect(host.get_by_role("radio", name="Luật nhà mình")).to_be_checked()
    check_page(host)
    tap(host, "Share or delete Luật nhà mình")
    link = host.get_by_label("Link to these rules").input_value()
    host.go_back()
    host.get_by_label("Table name").fill("Tết nhà nội")
    choose(host, "Game", "Xì tố")
    choose(host, "Game", "Sâm lốc")
    tap(host, "Open the table")
    settings = seated_at(host, server)["settings"]
    assert (settings["name"], settings["seats"]) == ("Tết nhà nội", 5)
    assert (settings["rules"]["frozen"], settings["rules"]["chop_chain"]) == (25, "double")

    again = host.context.new_page()
    again.goto(f"{server.url}#/lobby")
    expect(again.locator(".table-row-name")).to_have_text("Tết nhà nội")
    tap(again, "New table")
    terms = "Same as last timeSâm lốc · 5 seats · Stake 10 · Luật nhà mình"
    expect(again.get_by_role("dialog")).to_contain_text(terms)
    expect(again.get_by_role("radio")).to_have_count(0)
    unfold_form(again)
    expect(again.get_by_role("radio", name="Luật nhà mình")).to_be_checked()

    aunt.goto(link[:-3])
    expect(aunt.get_by_text("cut short or altered")).to_be_visible()
    aunt.goto(link)
    expect(aunt.get_by_role("article").first).to_contain_text("Luật nhà mình")
    check_page(aunt)
    aunt.request.post(f"{server.url}api/guests", data={"name": "Dì Ba"})
    own = {"game": "samloc", "name": "Luật nhà mình", "stake": 1, "rules": {"frozen": 11}}
    aunt.request.post(f"{server.url}api/rule-sets", data=own)
    aunt.reload()
    aunt.get_by_role("link", name="Start a score sheet").click()
    expect(aunt.get_by_role("radio", name="Luật nhà mình")).to_have_count(2)
    expect(aunt.locator(".rule-offer:has(:checked)")).to_contain_text("From the link")
    aunt.get_by_label("Stake (points for each card)").fill("200k")
    tap(aunt, "Keep these as your own set")
    aunt.get_by_label("Name of the set").fill("Luật nhà An")
    tap(aunt, "Save")
    expect(aunt.get_by_role("radio", name="Luật nhà An")).to_be_checked()
    for number, name in enumerate(("Ba", "Tư"), 1):
        aunt.get_by_label(f"Name {number}").fill(name)
    with aunt.expect_request("**/api/sheets") as started:
        aunt.locator("button[type=submit]").click()
    sent = started.value.post_data_json
    assert (sent["stake"], sent["rules"]) == (200_000, settings["rules"])


def test_a_set_outlasts_a_lost_network_a_double_tap_and_back(server, new_page):
    page = new_page(has_touch=True, has_tap_guard=True)
    page.goto(f"{server.url}#/lobby")
    double_tap(page.get_by_role("button", name="New table"))
    double_tap(page.get_by_text("Change the game, rules, stake"))
    double_tap(page.get_by_role("radio", name="Village"))
    double_tap(page.get_by_role("button", name="Keep these as your own set"))
    saving = page.get_by_role("dialog", name="Save these rules")
    saving.get_by_label("Name of the set").fill("Luật bên ngoại")
    page.context.set_offline(True)
    double_tap(saving.get_by_role("button", name="Save", exact=True))
    expect(saving.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    double_tap(saving.get_by_role("button", name="Save", exact=True))
    saved = page.get_by_role("radio", name="Luật bên ngoại")
    expect(saved).to_be_checked()

    double_tap(page.get_by_role("button", name="Share or delete Luật bên ngoại"))
    expect(page.get_by_label("Link to these rules")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Link to these rules")).to_be_hidden()
    expect(saved).to_be_checked()
    assert len(page.request.get(f"{server.url}api/rule-sets").json()["sets"]) == 1
    assert page.request.get(f"{server.url}api/tables").json()["tables"] == []


def test_a_sheet_a_set_and_a_table_whose_answers_are_lost_are_each_made_once(server, new_page):
    page = TablePage(new_page(), server, "An").page

    def lose_answer(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    def submit_twice(path, label):
        page.route(f"**/api/{path}", lose_answer)
        tap(page, label)
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        page.unroute(f"**/api/{path}")
        with page.expect_response(f"**/api/{path}") as answer:
            tap(page, label)
        assert answer.value.header_value("Idempotent-Replayed")

    page.goto(f"{server.url}#/sheets")
    for number, name in enumerate(("Ba", "Tư"), 1):
        page.get_by_label(f"Name {number}").fill(name)
    tap(page, "Keep these as your own set")
    submit_twice("rule-sets", "Save")
    submit_twice("sheets", "Start scoring")
    expect(page.get_by_role("button", name="Tư")).to_be_visible()
    page.goto(f"{server.url}#/lobby")
    tap(page, "New table")
    submit_twice("tables", "Open the table")
    seated_at(page, server)
    assert server.query("SELECT count(*) FROM sheets, tables") == [(1,)]


def test_a_secret_sam_does_not_wait_for_somebody_who_has_gone(gather):
    hands = list(FIVE.values())[:2]
    an, binh = gather("samloc", hands, unseen=["Bình"], preset="village", turn_seconds=20)
    deal(an, binh)
    binh.disconnect()
    an.tap("Declare sâm")
    an.tap("Yes, declare")
    expect(an.centre).to_contain_text("An declares sâm!")
